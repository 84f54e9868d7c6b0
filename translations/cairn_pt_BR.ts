<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>cairn::Tr</name>
    <message>
        <source>invalid argument &quot;%1&quot; for &quot;--%2&quot; flag: expected a whole number</source>
        <translation>argumento &quot;%1&quot; inválido para a opção &quot;--%2&quot;: esperava-se um número inteiro</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Imprime em JSON</translation>
    </message>
    <message>
        <source>Cairn records what AI agents did in a project.</source>
        <translation>O Cairn registra o que os agentes de IA fizeram em um projeto.</translation>
    </message>
    <message>
        <source>unknown command &quot;%1&quot; for &quot;%2&quot;</source>
        <translation>comando &quot;%1&quot; desconhecido para &quot;%2&quot;</translation>
    </message>
    <message>
        <source>unknown flag: %1</source>
        <translation>opção desconhecida: %1</translation>
    </message>
    <message>
        <source>accepts %1 arg(s), received %2</source>
        <translation>aceita %1 argumento(s), mas recebeu %2</translation>
    </message>
    <message>
        <source>requires at least %1 arg(s), only received %2</source>
        <translation>exige pelo menos %1 argumento(s), mas recebeu %2</translation>
    </message>
    <message>
        <source>accepts at most %1 arg(s), received %2</source>
        <translation>aceita no máximo %1 argumento(s), mas recebeu %2</translation>
    </message>
    <message>
        <source>invalid argument &quot;%1&quot; for &quot;%2&quot;</source>
        <translation>argumento &quot;%1&quot; inválido para &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Show help</source>
        <translation>Mostra a ajuda</translation>
    </message>
    <message>
        <source>Say more about what is being done, on standard error</source>
        <translation>Dá mais detalhes do que está sendo feito, na saída de erro</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Mostra a versão</translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation>%1 (padrão: %2)</translation>
    </message>
    <message>
        <source>&lt;command&gt;</source>
        <translation>&lt;comando&gt;</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>[flags]</source>
        <translation>[opções]</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Comandos:</translation>
    </message>
    <message>
        <source>Flags:</source>
        <translation>Opções:</translation>
    </message>
    <message>
        <source>Run &quot;%1 &lt;command&gt; --help&quot; to learn more about a command.</source>
        <translation>Execute &quot;%1 &lt;comando&gt; --help&quot; para saber mais sobre um comando.</translation>
    </message>
    <message>
        <source>%1 is a link, and links are not followed here</source>
        <translation>%1 é um link, e links não são seguidos aqui</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>não foi possível ler %1: %2</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>não foi possível gravar %1: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2</source>
        <translation>%1 ultrapassa o limite de %2</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>um objeto</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>uma lista</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>mais de %1 níveis de aninhamento</translation>
    </message>
    <message>
        <source>“,” or “%1”</source>
        <translation>“,” ou “%1”</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>um texto entre aspas</translation>
    </message>
    <message>
        <source>the end of the string</source>
        <translation>o fechamento das aspas</translation>
    </message>
    <message>
        <source>invalid escape in a string</source>
        <translation>sequência de escape inválida em um texto</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a whole number of at most 64 bits</source>
        <translation>um número inteiro de até 64 bits</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>um valor</translation>
    </message>
    <message>
        <source>the number %1 is too large</source>
        <translation>o número %1 é grande demais</translation>
    </message>
    <message>
        <source>the text ends where %1 should be</source>
        <translation>o texto termina onde deveria haver %1</translation>
    </message>
    <message>
        <source>expected %1 but found the byte 0x%2; the file must be JSON in UTF-8</source>
        <translation>esperava-se %1, mas há o byte 0x%2; o arquivo deve ser JSON em UTF-8</translation>
    </message>
    <message>
        <source>expected %1 but found “%2”</source>
        <translation>esperava-se %1, mas há “%2”</translation>
    </message>
    <message>
        <source>%1 (line %2, column %3)</source>
        <translation>%1 (linha %2, coluna %3)</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>cancelado</translation>
    </message>
    <message>
        <source>database %1: %2</source>
        <translation>banco de dados %1: %2</translation>
    </message>
    <message>
        <source>git: %1</source>
        <translation>git: %1</translation>
    </message>
    <message>
        <source>not a git repository: %1</source>
        <translation>não é um repositório git: %1</translation>
    </message>
</context>
</TS>
