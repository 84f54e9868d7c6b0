#pragma once

#include "model/common/link.h"
#include "model/provenance/inspection.h"

#include <QWidget>

namespace cairn {

class ChainNode;

/// Prompt, inputs, pack, file and signer, drawn as a chain of links. A join is solid only where a
/// check has passed.
class ChainView : public QWidget
{
    Q_OBJECT

public:
    explicit ChainView(QWidget *parent = nullptr);

    /// `origin` may be a run that no sidecar names yet.
    void setChain(const Verification &verification, const std::optional<Origin> &origin);

signals:
    void navigate(const cairn::Link &link);
    void fileChosen();
    void signerChosen();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void offerInputs();

    enum Node { PromptNode, InputsNode, PackNode, FileNode, SignerNode, NodeCount };

    std::array<ChainNode *, NodeCount> m_nodes{};
    std::array<bool, NodeCount> m_joined{}; ///< Each node to the one before it.
    Origin m_origin;
};

} // namespace cairn
