#include "model/packs/samplerun.h"
#include "ui/support/testwindow.h"

#include "engine/provenance/sidecar.h"
#include "model/common/preferences.h"
#include "ui/shell/destination.h"

#include <QFileOpenEvent>

using namespace cairn;
using namespace cairn::testing;

class TestDestinations : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_harbour;
    QString m_ledger;
    ObjectId m_inHarbour;
    ObjectId m_inLedger;

    QString pathOf(const QString &name) const
    {
        return QDir(m_folder->path()).canonicalPath() + '/' + name;
    }

    static QString plantAttested(const QString &file, const ObjectId &pack)
    {
        plant(file, "text\n");
        return plant(sidecarPathOf(file), sidecarText({{"context_pack", pack.ref()}}));
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_harbour = pathOf("harbour");
        m_ledger = pathOf("the ledger");
        const auto storeRun = [](const QString &root) {
            QDir().mkpath(root);
            return SampleRun(root, root).prompt("Begin").storeIn(*Store::create(root));
        };
        m_inHarbour = storeRun(m_harbour);
        m_inLedger = storeRun(m_ledger);
        preferences::setValue("window/recentProjects", QStringList{m_harbour, m_ledger});
    }

    void findsTheProjectOfALink()
    {
        const QString hex = m_inLedger.hex();
        for (const QString &url :
             QStringList{"ctx://" + hex, "ctx://" + hex + '/', " CTX://" + hex.toUpper() + '\n',
                         "ctx://sha256:" + hex, "ctx://" + hex.left(12)}) {
            const auto found = destinationOf(url, {pathOf("gone"), m_harbour, m_ledger});
            QVERIFY_OK(found);
            QCOMPARE(found->project.root, m_ledger);
            QCOMPARE(found->link, Link::toPack(m_inLedger));
        }
        QVERIFY_ERROR(destinationOf("ctx://" + hex, {m_harbour}), ErrorCode::NotFound);
        QVERIFY_ERROR(destinationOf("ctx://../etc", {m_harbour}), ErrorCode::Invalid);
    }

    void leadsFromASidecarToItsFile()
    {
        const QString file = m_ledger + "/src/a b.txt";
        const QString sidecar = plantAttested(file, m_inLedger);
        for (const QString &argument :
             {sidecar, file, QUrl::fromLocalFile(sidecar).toString(QUrl::FullyEncoded)}) {
            const auto found = destinationOf(argument, {m_harbour});
            QVERIFY_OK(found);
            QCOMPARE(found->project.root, m_ledger);
            QCOMPARE(found->link, (Link{.page = pageid::provenance, .path = "src/a b.txt"}));
        }
        QVERIFY_ERROR(destinationOf(m_ledger + "/none.ctx.json", {}), ErrorCode::NotFound);
    }

    void checksALooseFileWhereItsPackIs()
    {
        const QString file = pathOf("downloads/report.md");
        const auto found = destinationOf(plantAttested(file, m_inLedger), {m_harbour, m_ledger});
        QVERIFY_OK(found);
        QCOMPARE(found->project.root, m_ledger);
        QCOMPARE(found->link.path, file);
    }

    void opensALinkInAnotherRecentProject()
    {
        TestWindow window(m_harbour);
        window.open("ctx://" + m_inLedger.hex());
        QTRY_COMPARE(window.session()->root(), m_ledger);
        QTRY_COMPARE(window.workspace()->currentLink().pack, m_inLedger);
    }

    void keepsTheOpenProjectForItsOwnFile()
    {
        TestWindow window(m_harbour);
        const QPointer<Workspace> before = window.workspace();
        QFileOpenEvent request(plantAttested(m_harbour + "/a.txt", m_inHarbour));
        QCoreApplication::sendEvent(QCoreApplication::instance(), &request);
        QTRY_COMPARE(window.workspace()->currentLink().path, "a.txt");
        QVERIFY(before);
        window.workspace()->goBack();
        QCOMPARE(window.workspace()->currentPage()->id(), pageid::packs);
    }

    void asksForTheProjectOfAnUnknownLink()
    {
        TestWindow window;
        window.open("ctx://" + ObjectId::of("elsewhere").hex());
        QTRY_VERIFY(buttonNamed(window, "Choose Its Project…"));
        QVERIFY(!window.session());
    }

    void returnsToEachProjectsLastPage()
    {
        TestWindow(m_harbour).workspace()->navigate({.page = pageid::library});
        QCOMPARE(TestWindow(m_ledger).workspace()->currentPage()->id(), pageid::packs);
        QCOMPARE(TestWindow(m_harbour).workspace()->currentPage()->id(), pageid::library);

        TestWindow window;
        window.open("ctx://" + m_inHarbour.hex());
        QTRY_VERIFY(window.workspace());
        QCOMPARE(window.workspace()->currentPage()->id(), pageid::packs);
    }
};

CAIRN_TEST(TestDestinations);
#include "tst_destinations.moc"
