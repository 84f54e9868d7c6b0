#pragma once

#include "model/handoff/packmodels.h"

#include <QWidget>

class QTabBar;

namespace cairn {

class CodeView;
class PackTable;
class TextLabel;

/// The chat pack, or one of its parts, exactly as it will be copied, under its likely secrets.
class PackPreview : public QWidget
{
    Q_OBJECT

public:
    explicit PackPreview(QWidget *parent = nullptr);

    void setPack(const handoff::ChatPack &pack);
    /// A line of the whole text, from 1.
    void goToLine(int line);

    /// From 0; -1 while the whole text is shown.
    int shownPart() const;
    /// Ticks a part off and shows the next, or after the last the whole text.
    void markCopied(int part);

signals:
    void shownPartChanged();
    void allowRequested(const QString &fingerprint, bool allowed);

private:
    void showParts();
    void showText();
    void showSecrets();

    handoff::ChatPack m_pack;
    SecretModel m_secrets;
    QWidget *m_secretsPane;
    TextLabel *m_secretsNote;
    PackTable *m_secretsTable;
    QTabBar *m_parts;
    CodeView *m_text;
};

} // namespace cairn
