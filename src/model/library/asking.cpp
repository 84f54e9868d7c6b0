#include "asking.h"

#include "engine/assistant/assistantlimits.h"

#include <QMutex>

namespace cairn {
namespace {

struct ArrivedText
{
    QMutex lock;
    QString text;
};

} // namespace

Asking::Asking(ProjectSession &session) : m_library(session.shared<LibrarySession>())
{
    m_arrivals.setInterval(std::chrono::milliseconds(80));
}

void Asking::setStage(Stage stage)
{
    m_stage = stage;
    if (stage != Stage::Answering) {
        m_arrivals.stop();
        m_arrivals.disconnect(this);
    }
    emit stageChanged();
}

void Asking::clear()
{
    m_work.cancel();
    m_inquiry = {};
    m_answer = {};
    setStage(Stage::Idle);
}

void Asking::search(const assistant::Question &question)
{
    m_question = question;
    m_store = m_library.state().library;
    if (m_store)
        searchAgain();
}

void Asking::searchAgain()
{
    m_inquiry = {};
    m_answer = {};
    setStage(Stage::Searching);
    m_work.start(
        [store = m_store, question = m_question,
         root = m_library.root()](const Progress &progress) {
            return assistant::inquire(*store, question, library::allowedSecretsOf(root), progress);
        },
        [this](const Result<assistant::Inquiry> &found) {
            if (!found) {
                clear();
                emit failed(found.error());
                return;
            }
            m_inquiry = *found;
            m_question.revision = found->evidence.revision;
            setStage(Stage::Found);
        });
}

void Asking::send(const llm::Target &target)
{
    if (m_stage != Stage::Found)
        return;
    const auto arrived = std::make_shared<ArrivedText>();
    connect(&m_arrivals, &QTimer::timeout, this, [this, arrived] {
        QMutexLocker locked(&arrived->lock);
        const QString text = arrived->text.left(limits::answerCharacters);
        locked.unlock();
        if (text != m_answer.text()) {
            m_answer.parts = {assistant::Part{text}};
            emit textArrived();
        }
    });
    m_arrivals.start();
    m_answer = {};
    setStage(Stage::Answering);
    m_work.start(
        [store = m_store, asked = m_inquiry, target, arrived](const Progress &progress) {
            const auto onText = [&arrived](const QString &text) {
                const QMutexLocker locked(&arrived->lock);
                arrived->text += text;
            };
            return assistant::answerTo(asked, *store, target, {.onText = onText}, progress);
        },
        [this](const Result<assistant::Answer> &given) {
            m_answer = given.valueOr({});
            setStage(given ? Stage::Answered : Stage::Found);
            if (!given && given.error().code != ErrorCode::Cancelled)
                emit failed(given.error());
        });
}

} // namespace cairn
