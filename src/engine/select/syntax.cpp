#include "syntax.h"

#include "filekinds.h"
#include "selectlimits.h"

#include <QDeadlineTimer>
#include <QHash>

#include <tree_sitter/api.h>

#include <array>
#include <memory>
#include <vector>

extern "C" {
const TSLanguage *tree_sitter_c();
const TSLanguage *tree_sitter_c_sharp();
const TSLanguage *tree_sitter_cpp();
const TSLanguage *tree_sitter_go();
const TSLanguage *tree_sitter_java();
const TSLanguage *tree_sitter_javascript();
const TSLanguage *tree_sitter_python();
const TSLanguage *tree_sitter_ruby();
const TSLanguage *tree_sitter_rust();
const TSLanguage *tree_sitter_tsx();
const TSLanguage *tree_sitter_typescript();
}

namespace cairn::select {
namespace {

enum class Role : quint8 {
    None,
    Function,
    Class,
    Interface,
    Type,
    TypeWithBody, ///< Without one it is a mere use, as in `struct stat status`.
    Module,
    Binding, ///< A function if its value is one; else a variable, if at the top of the file.
    Lambda,
    Call,
    TypeName,
    Import,
    Preamble, ///< Belongs to the definition below it.
};

/// The grammars agree closely enough on their names for one table to serve them all. Walking the
/// tree with it also spares compiling queries, which takes longer than parsing a few files.
const QHash<QByteArray, Role> &rolesByNodeType()
{
    static const QHash<QByteArray, Role> roles = [] {
        const std::initializer_list<std::pair<Role, QByteArray>> rows = {
            {Role::Function,
             "function_definition function_declaration generator_function_declaration "
             "function_item function_signature_item method method_declaration method_definition "
             "singleton_method constructor_declaration destructor_declaration property_declaration "
             "abstract_method_signature macro_definition preproc_function_def"},
            {Role::Class, "class class_definition class_declaration abstract_class_declaration "
                          "record_declaration impl_item"},
            {Role::Interface, "interface_declaration trait_item annotation_type_declaration"},
            {Role::Type, "struct_item enum_item union_item type_item type_spec type_alias "
                         "type_definition type_alias_declaration alias_declaration "
                         "enum_declaration struct_declaration delegate_declaration"},
            {Role::TypeWithBody, "class_specifier struct_specifier enum_specifier union_specifier"},
            {Role::Module, "module mod_item"},
            {Role::Binding, "variable_declarator assignment assignment_expression pair const_item "
                            "field_definition public_field_definition static_item const_spec "
                            "var_spec"},
            {Role::Lambda, "arrow_function function_expression generator_function"},
            {Role::Call, "call call_expression method_invocation invocation_expression "
                         "new_expression object_creation_expression macro_invocation"},
            {Role::TypeName, "type_identifier constant"},
            {Role::Import, "import_statement import_from_statement import_declaration import_spec "
                           "use_declaration using_directive preproc_include"},
            {Role::Preamble, "comment line_comment block_comment decorator attribute_item "
                             "template_parameter_list"},
        };
        QHash<QByteArray, Role> table;
        for (const auto &[role, types] : rows) {
            for (const QByteArray &type : types.split(' '))
                table.insert(type, role);
        }
        return table;
    }();
    return roles;
}

struct Grammar
{
    const TSLanguage *language = nullptr;
    std::vector<Role> roles; ///< By the number of the node type.
};

const QHash<QByteArray, Grammar> &grammars()
{
    static const QHash<QByteArray, Grammar> all = [] {
        QHash<QByteArray, Grammar> table = {
            {"c", {tree_sitter_c()}},
            {"cpp", {tree_sitter_cpp()}},
            {"csharp", {tree_sitter_c_sharp()}},
            {"go", {tree_sitter_go()}},
            {"java", {tree_sitter_java()}},
            {"javascript", {tree_sitter_javascript()}},
            {"python", {tree_sitter_python()}},
            {"ruby", {tree_sitter_ruby()}},
            {"rust", {tree_sitter_rust()}},
            {"tsx", {tree_sitter_tsx()}},
            {"typescript", {tree_sitter_typescript()}},
        };
        for (Grammar &grammar : table) {
            for (uint32_t type = 0; type < ts_language_symbol_count(grammar.language); ++type) {
                const bool isNamed =
                    ts_language_symbol_type(grammar.language, type) == TSSymbolTypeRegular;
                grammar.roles.push_back(isNamed ? rolesByNodeType().value(ts_language_symbol_name(
                                                      grammar.language, type))
                                                : Role::None);
            }
        }
        return table;
    }();
    return all;
}

bool exists(TSNode node)
{
    return !ts_node_is_null(node);
}

/// The child in the first of these fields that the node has.
TSNode fieldOf(TSNode node, std::initializer_list<std::string_view> fields)
{
    for (const std::string_view name : fields) {
        const TSNode child = ts_node_child_by_field_name(node, name.data(), uint32_t(name.size()));
        if (exists(child))
            return child;
    }
    return {};
}

int lineOf(TSNode node)
{
    return int(ts_node_start_point(node).row);
}

int lineAfter(TSNode node)
{
    const TSPoint end = ts_node_end_point(node);
    return int(end.row) + (end.column > 0);
}

class SyntaxReader
{
public:
    SyntaxReader(const SourceText &text, const Grammar &grammar)
        : m_text(text), m_grammar(grammar), m_isPreamble(text.lineCount() + 1)
    {}

    Syntax read(TSNode root)
    {
        TSTreeCursor cursor = ts_tree_cursor_new(root);
        for (int depth = 0; depth >= 0;) {
            visit(ts_tree_cursor_current_node(&cursor), depth);
            if (depth < deepest && ts_tree_cursor_goto_first_child(&cursor)) {
                ++depth;
                continue;
            }
            while (depth >= 0 && !ts_tree_cursor_goto_next_sibling(&cursor)) {
                ts_tree_cursor_goto_parent(&cursor);
                --depth;
            }
        }
        ts_tree_cursor_delete(&cursor);
        return std::move(m_syntax);
    }

private:
    static constexpr int deepest = 200;
    static constexpr qsizetype longestName = 200;

    struct Scope
    {
        uint32_t endByte = 0;
        qsizetype symbol = 0;
    };

    Role roleOf(TSNode node) const
    {
        const TSSymbol type = ts_node_symbol(node);
        return type < m_grammar.roles.size() ? m_grammar.roles[type] : Role::None;
    }

    QByteArrayView textOf(TSNode node) const
    {
        const uint32_t start = ts_node_start_byte(node);
        return QByteArrayView(m_text.bytes()).sliced(start, ts_node_end_byte(node) - start);
    }

    /// Goes down through declarators, qualifiers and member accesses to the plain name.
    QByteArrayView nameIn(TSNode node, QByteArrayView *qualifier = nullptr) const
    {
        for (int step = 0; exists(node) && step < 16; ++step) {
            const uint32_t children = ts_node_named_child_count(node);
            const std::string_view type = ts_node_type(node);
            if (children == 0 || type == "destructor_name" || type == "operator_name"
                || type == "setter")
                return textOf(node).size() <= longestName ? textOf(node) : QByteArrayView();
            if (const TSNode scope = qualifier ? fieldOf(node, {"scope"}) : TSNode(); exists(scope))
                *qualifier = nameIn(scope);
            const TSNode inner = fieldOf(
                node, {"name", "declarator", "field", "property", "attribute", "function", "type"});
            node = exists(inner) ? inner : ts_node_named_child(node, 0);
        }
        return {};
    }

    void visit(TSNode node, int depth)
    {
        switch (roleOf(node)) {
        case Role::None:
        case Role::Lambda:
            return;
        case Role::Function:
            return define(node, Symbol::Kind::Function);
        case Role::Class:
            return define(node, Symbol::Kind::Class);
        case Role::Interface:
            return define(node, Symbol::Kind::Interface);
        case Role::Type:
            return define(node, Symbol::Kind::Type);
        case Role::TypeWithBody:
            return exists(fieldOf(node, {"body"})) ? define(node, Symbol::Kind::Type) : void();
        case Role::Module:
            return exists(fieldOf(node, {"body"})) ? define(node, Symbol::Kind::Module) : void();
        case Role::Binding:
            return bind(node, depth);
        case Role::Call:
            return call(node);
        case Role::TypeName:
            return m_syntax.references.append({textOf(node), lineOf(node)});
        case Role::Import:
            return import(node);
        case Role::Preamble:
            return markPreamble(node);
        }
    }

    const Symbol *enclosing(TSNode node)
    {
        while (!m_scopes.empty() && m_scopes.back().endByte <= ts_node_start_byte(node))
            m_scopes.pop_back();
        return m_scopes.empty() ? nullptr : &m_syntax.symbols[m_scopes.back().symbol];
    }

    void define(TSNode node, Symbol::Kind kind)
    {
        const Symbol *outer = enclosing(node);
        if (outer && outer->isCallable())
            return;
        QByteArrayView owner = outer ? QByteArrayView(outer->name) : QByteArrayView();
        const QByteArrayView name = nameIn(
            fieldOf(node, {"name", "declarator", "left", "key", "property", "type"}), &owner);
        if (name.isEmpty())
            return;
        if (const TSNode receiver = fieldOf(node, {"receiver"});
            exists(receiver) && ts_node_named_child_count(receiver) > 0)
            owner = nameIn(fieldOf(ts_node_named_child(receiver, 0), {"type"}));

        Symbol symbol{name.toByteArray(), owner.toByteArray(), kind};
        if (kind == Symbol::Kind::Function && !owner.isEmpty())
            symbol.kind = Symbol::Kind::Method;
        symbol.end = qMin(lineAfter(node), m_text.lineCount());
        symbol.first = lineOf(node);
        if (symbol.first >= symbol.end)
            return;
        const int floor = m_syntax.symbols.isEmpty() ? 0 : m_syntax.symbols.last().head + 1;
        while (symbol.first > floor && m_isPreamble[symbol.first - 1])
            --symbol.first;
        const char *start = m_text.line(lineOf(node)).data();
        symbol.head = lineOf(node) + int(std::count(start, qMax(start, name.data()), '\n'));
        const TSNode last = fieldOf(node, {"return_type", "result", "parameters", "declarator"});
        symbol.headEnd =
            qMin(symbol.end, qMax(symbol.head + 1, exists(last) ? lineAfter(last) : 0));
        m_scopes.push_back({ts_node_end_byte(node), m_syntax.symbols.size()});
        m_syntax.symbols += symbol;
    }

    void bind(TSNode node, int depth)
    {
        constexpr int topLevel = 3; // As in file > export > declaration > declarator.
        const TSNode value = fieldOf(node, {"value", "right"});
        if (!exists(value))
            return;
        if (roleOf(value) == Role::Lambda)
            define(node, Symbol::Kind::Function);
        else if (depth <= topLevel && !enclosing(node) && !textOf(value).startsWith("require("))
            define(node, Symbol::Kind::Variable);
    }

    void call(TSNode node)
    {
        const QByteArrayView name =
            nameIn(fieldOf(node, {"function", "method", "name", "constructor", "macro", "type"}));
        if (name == "require" || name == "require_relative") {
            if (const TSNode arguments = fieldOf(node, {"arguments"}); exists(arguments))
                m_syntax.imports.append({textOf(arguments), lineOf(node)});
        } else if (!name.isEmpty()) {
            m_syntax.references.append({name, lineOf(node)});
        }
    }

    void import(TSNode node)
    {
        TSNode source = fieldOf(node, {"source", "module_name", "path", "argument"});
        if (!exists(source))
            source = ts_node_named_child(node, 0);
        // Go's declaration only wraps the imports proper.
        if (exists(source) && !std::string_view(ts_node_type(source)).starts_with("import_spec"))
            m_syntax.imports.append({textOf(source), lineOf(node)});
    }

    void markPreamble(TSNode node)
    {
        const int first = lineOf(node);
        if (first >= m_text.lineCount() || ts_node_start_point(node).column > longestName)
            return;
        const QByteArrayView before =
            QByteArrayView(m_text.line(first).data(), textOf(node).data()).trimmed();
        if (before.isEmpty() || before == "template")
            std::fill(m_isPreamble.begin() + first, m_isPreamble.begin() + lineAfter(node), true);
    }

    const SourceText &m_text;
    const Grammar &m_grammar;
    std::vector<bool> m_isPreamble; ///< By line.
    std::vector<Scope> m_scopes;
    Syntax m_syntax;
};

/// Null if it takes too long. tree-sitter 0.25 replaced the time-out with a callback.
TSTree *parseInTime(TSParser *parser, QByteArrayView bytes, std::chrono::milliseconds time)
{
#if TREE_SITTER_LANGUAGE_VERSION >= 15
    QDeadlineTimer deadline{time};
    const auto read = [](void *source, uint32_t from, TSPoint, uint32_t *size) {
        const QByteArrayView all = *static_cast<QByteArrayView *>(source);
        const QByteArrayView rest = all.sliced(std::min<qsizetype>(from, all.size()));
        *size = uint32_t(rest.size());
        return rest.data();
    };
    const auto isLate = [](TSParseState *state) {
        return static_cast<QDeadlineTimer *>(state->payload)->hasExpired();
    };
    return ts_parser_parse_with_options(parser, nullptr, {&bytes, read, TSInputEncodingUTF8},
                                        {&deadline, isLate});
#else
    ts_parser_set_timeout_micros(parser, uint64_t(std::chrono::microseconds(time).count()));
    return ts_parser_parse_string(parser, nullptr, bytes.data(), uint32_t(bytes.size()));
#endif
}

} // namespace

const char *nameOf(Symbol::Kind kind)
{
    constexpr std::array names = {"function", "method", "class",   "interface",
                                  "type",     "module", "variable"};
    return names.at(size_t(kind));
}

QByteArray grammarOf(const QString &path)
{
    if (path.endsWith(u".tsx", Qt::CaseInsensitive))
        return "tsx";
    // A header may be in either language, and the C++ grammar reads both.
    if (path.endsWith(u".h", Qt::CaseInsensitive))
        return "cpp";
    const QByteArray language = languageOf(path).toLatin1();
    return grammars().contains(language) ? language : QByteArray();
}

Syntax parseSyntax(const SourceText &text, const QByteArray &grammar,
                   std::chrono::milliseconds time)
{
    const auto found = grammars().constFind(grammar);
    if (found == grammars().cend())
        return {};
    const std::unique_ptr<TSParser, void (*)(TSParser *)> parser(ts_parser_new(), ts_parser_delete);
    ts_parser_set_language(parser.get(), found->language);
    const std::unique_ptr<TSTree, void (*)(TSTree *)> tree(
        parseInTime(parser.get(), text.bytes(), time), ts_tree_delete);
    return tree ? SyntaxReader(text, *found).read(ts_tree_root_node(tree.get())) : Syntax();
}

} // namespace cairn::select
