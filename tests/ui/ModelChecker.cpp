// Puts a QAbstractItemModelTester on each item model of ours that a view shows. Linking this file is all it takes.

#include <QAbstractItemModel>
#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QByteArrayView>
#include <QCoreApplication>
#include <QEvent>

#include <memory>
#include <typeinfo>

namespace spanbench::test {

namespace {

/// Tests its parent while that is small: the tester visits every cell at each change.
class SmallModelTester : public QObject {
public:
    explicit SmallModelTester(QAbstractItemModel* model) : QObject(model), m_model(model)
    {
        // Connected before the tester is, so that it is gone before it hears of many new rows.
        connect(model, &QAbstractItemModel::modelReset, this, &SmallModelTester::followSize);
        connect(model, &QAbstractItemModel::rowsInserted, this, &SmallModelTester::dropIfLarge);
        followSize();
    }

private:
    bool isSmall() const { return qint64(m_model->rowCount()) * m_model->columnCount() <= 1000; }

    void dropIfLarge()
    {
        if (!isSmall())
            m_tester.reset();
    }

    /// Only a reset starts a tester: one that saw rows arrive, unannounced to it, would blame the model.
    void followSize()
    {
        dropIfLarge();
        if (!m_tester && isSmall())
            m_tester = std::make_unique<QAbstractItemModelTester>(m_model, this);
    }

    QAbstractItemModel* m_model;
    std::unique_ptr<QAbstractItemModelTester> m_tester;
};

class ModelChecker : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        // The viewport's painting reveals a model that was set after its view was shown.
        if (event->type() == QEvent::Show || event->type() == QEvent::Paint) {
            if (const auto* view = qobject_cast<QAbstractItemView*>(watched->parent()))
                check(view->model());
        }
        return false;
    }

private:
    static void check(QAbstractItemModel* model)
    {
        constexpr const char* mark = "hasModelTester";
        // Not every model has a meta-object of its own to give its name.
        if (!model || !QByteArrayView(typeid(*model).name()).contains("spanbench") || model->property(mark).toBool())
            return;
        model->setProperty(mark, true);
        new SmallModelTester(model);
    }
};

void installModelChecker()
{
    QCoreApplication::instance()->installEventFilter(new ModelChecker(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installModelChecker)

} // namespace spanbench::test
