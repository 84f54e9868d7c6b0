#include "actionexecutor.h"

#include "lines.h"
#include "textedit.h"

namespace cairn {
namespace {

class ActionExecutor
{
public:
    ActionExecutor(const FileAction &action, const Situation &situation, BaseFinder &bases)
        : m_action(action), m_at(situation), m_state(situation.state.text), m_bases(bases)
    {}

    Execution execute()
    {
        const bool onlyLooks = m_action.effect.kind == FileEffect::Kind::Read;
        if (m_action.flaw == Reason::DamagedObject)
            return onlyLooks ? unchanged(Reason::DamagedObject)
                             : Execution{Reason::DamagedObject, {}, false, m_state};
        switch (m_action.effect.kind) {
        case FileEffect::Kind::Read:
            return read();
        case FileEffect::Kind::Create:
        case FileEffect::Kind::Replace:
            return write();
        case FileEffect::Kind::Edit:
            return edit();
        case FileEffect::Kind::Delete:
            return remove();
        case FileEffect::Kind::Outside:
            break;
        }
        return unchanged(Reason::OutsideChange, true);
    }

private:
    bool isStateKnown() const { return m_state.bytes || m_state.isAbsent; }
    FileText recordedAfter() const
    {
        return {.bytes = m_action.after, .stored = m_action.effect.after};
    }
    Reason unlessRedacted(Reason reason) const
    {
        return m_action.isRedacted() ? Reason::Redacted : reason;
    }

    Execution unchanged(Reason reason, bool followsGap = false) const
    {
        return {reason, m_state.bytes ? m_at.state.base : Base(), followsGap, m_state, m_state};
    }

    /// The recorded original as a base, named after whatever else holds the same text.
    Execution onOriginal() const
    {
        Execution execution{.base = {Base::Source::Original},
                            .before = {.bytes = m_action.before, .stored = m_action.effect.before}};
        if (m_state.bytes && haveSameLines(*m_state.bytes, *m_action.before)) {
            execution.base = m_at.state.base;
        } else {
            execution.followsGap = isStateKnown();
            execution.base =
                m_bases.commitWith(m_at.projectPath, *m_action.before).value_or(execution.base);
        }
        return execution;
    }

    /// The likeliest text for an action that replaces or removes a file without looking at it.
    Execution onLikeliestText()
    {
        if (m_action.before)
            return onOriginal();
        if (isStateKnown())
            return unchanged(Reason::NoContent);
        Execution execution;
        const Accept take = [&execution](const Candidate &found) {
            if (!found.isLater)
                execution = {.base = found.base, .before = found.text};
            return true;
        };
        m_bases.offerCommitted(m_at.projectPath, m_at.time, take);
        if (!execution.before.bytes)
            m_bases.offerOtherRuns(m_at.projectPath, m_at.time, take);
        return execution;
    }

    Execution read()
    {
        if (!m_action.after || (m_action.after->isEmpty() && !m_action.readsWholeFile()))
            return unchanged(Reason::NoContent);
        const bool isWhole = m_action.readsWholeFile();
        const bool stateAgrees = m_state.bytes && m_action.isReadOf(*m_state.bytes);
        if (stateAgrees && (m_at.isSettled || hasRecordedLength(*m_state.bytes))) {
            Execution execution = unchanged(Reason::SameText);
            execution.after.fromRecordAlone |= isWhole;
            return execution;
        }
        if (m_at.isSettled && isStateKnown())
            return unchanged(m_state.bytes ? Reason::OtherText : Reason::FileMissing);

        const std::optional<Candidate> found = findTextRead();
        if (stateAgrees && (!found || found->isLater))
            return unchanged(Reason::SameText);
        // Part of a later text says nothing of the rest, and would put the run's work before its
        // time.
        FileText text = isWhole                    ? recordedAfter()
                        : found && !found->isLater ? found->text
                                                   : m_state;
        text.isAbsent = false;
        if (found)
            return {Reason::SameText, found->base, isStateKnown(),
                    isWhole || !found->isLater ? text : found->text, text};
        const Reason reason = isStateKnown()               ? unlessRedacted(Reason::OutsideChange)
                              : m_at.projectPath.isEmpty() ? Reason::OutsideProject
                                                           : Reason::NoBase;
        return {reason, {}, reason == Reason::OutsideChange, text, text};
    }

    /// Agents differ on whether a final line end opens one more line.
    bool hasRecordedLength(const QByteArray &text) const
    {
        return m_action.effect.totalLines == 0
               || qAbs(text.count('\n') - m_action.effect.totalLines) <= 1;
    }

    std::optional<Candidate> findTextRead()
    {
        std::optional<Candidate> found;
        const Accept shows = [&](const Candidate &candidate) {
            if (hasRecordedLength(*candidate.text.bytes)
                && m_action.isReadOf(*candidate.text.bytes))
                found = candidate;
            return found.has_value();
        };
        if (!m_bases.offerCommitted(m_at.projectPath, m_at.time, shows))
            m_bases.offerWorkingTree(m_at.projectPath, shows);
        return found;
    }

    Execution write()
    {
        Execution execution =
            m_action.effect.kind == FileEffect::Kind::Create
                ? Execution{.followsGap = m_state.bytes.has_value(), .before = FileText::absent()}
                : onLikeliestText();
        execution.reason = m_action.after ? Reason::OwnRecordOnly : Reason::NoContent;
        execution.after = recordedAfter();
        return execution;
    }

    Execution remove()
    {
        if (m_state.isAbsent && m_at.isSettled)
            return unchanged(Reason::FileMissing);
        Execution execution = onLikeliestText();
        execution.reason = !execution.before.bytes                           ? Reason::NoBase
                           : execution.base.source == Base::Source::Original ? Reason::OwnRecordOnly
                                                                             : Reason::Applies;
        execution.after = FileText::absent();
        return execution;
    }

    Execution edit()
    {
        // Some agents record an empty original in place of one that is too long.
        const bool hasOriginal = m_action.before && !m_action.before->isEmpty();
        if (!m_action.change)
            return {Reason::NoContent,
                    {},
                    false,
                    m_action.before ? onOriginal().before : m_state,
                    recordedAfter()};
        if (m_at.isSettled && isStateKnown()) {
            if (const std::optional<Execution> execution = editOn(m_at.state);
                execution && execution->reason == Reason::Applies)
                return *execution;
            return unchanged(m_state.bytes ? Reason::DoesNotApply : Reason::FileMissing);
        }
        return hasOriginal ? editOriginal() : editFoundBase();
    }

    Execution editOriginal() const
    {
        Execution execution = onOriginal();
        const std::optional<QByteArray> result = applyChange(*m_action.change, *m_action.before);
        execution.after = m_action.after ? recordedAfter() : FileText{result};
        if (m_action.after && (!result || !haveSameLines(*result, *m_action.after)))
            execution.reason = unlessRedacted(Reason::RequestDiffers); // The tool matched loosely.
        else if (!result || !landsAsRecorded(*m_action.change, *m_action.before, *result))
            execution.reason = unlessRedacted(Reason::Contradiction);
        else
            execution.reason = execution.base.source == Base::Source::Original
                                   ? Reason::OwnRecordOnly
                                   : Reason::Applies;
        if (execution.reason == Reason::Contradiction
            && fitsButForQuotes(*m_action.change, *m_action.before)) {
            execution.reason = Reason::RequestDiffers;
            execution.after = {};
        }
        return execution;
    }

    std::optional<Execution> editOn(const Candidate &base) const
    {
        const std::optional<QByteArray> result =
            base.text.bytes ? applyChange(*m_action.change, *base.text.bytes) : std::nullopt;
        if (!result)
            return std::nullopt;
        const bool fits = landsAsRecorded(*m_action.change, *base.text.bytes, *result)
                          && (!m_action.after || haveSameLines(*result, *m_action.after));
        const bool followsGap = isStateKnown() && (!fits || base.text.bytes != m_state.bytes);
        return Execution{
            fits ? Reason::Applies : Reason::OtherLines, base.base, followsGap, base.text,
            m_action.after
                ? recordedAfter()
                : FileText{.bytes = result, .fromRecordAlone = fits && base.text.fromRecordAlone}};
    }

    Execution editFoundBase()
    {
        std::optional<Execution> best;
        bool anyBase = false;
        const Accept fits = [&](const Candidate &base) {
            anyBase = anyBase || base.text.bytes;
            if (base.isLater && isApplied(*m_action.change, *base.text.bytes)
                && m_action.change->landed.isEmpty())
                return false;
            const std::optional<Execution> execution = editOn(base);
            if (execution && (execution->reason == Reason::Applies || (!best && !base.isLater)))
                best = execution;
            return best && best->reason == Reason::Applies;
        };
        const QString &path = m_at.projectPath;
        std::ignore = fits(m_at.state) || m_bases.offerCommitted(path, m_at.time, fits)
                      || m_bases.offerOtherRuns(path, m_at.time, fits)
                      || m_bases.offerReapplied(path, m_at.time, m_at.earlierEdits, fits);
        if (best)
            return *best;
        if (anyBase && m_at.isEditedStep)
            return unchanged(Reason::DoesNotApply);
        const Reason reason = anyBase          ? unlessRedacted(Reason::FitsNoBase)
                              : path.isEmpty() ? Reason::OutsideProject
                                               : Reason::NoBase;
        return {reason, {}, isStateKnown(), {}, recordedAfter()};
    }

    const FileAction &m_action;
    const Situation &m_at;
    const FileText &m_state;
    BaseFinder &m_bases;
};

} // namespace

Execution executeAction(const FileAction &action, const Situation &situation, BaseFinder &bases)
{
    return ActionExecutor(action, situation, bases).execute();
}

} // namespace cairn
