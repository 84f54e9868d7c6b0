#include "jsonmutator.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

#include <limits>

namespace cairn::fuzz {
namespace {

struct JsonMutation
{
    QRandomGenerator random;
    const std::function<QByteArray(QByteArray)> &mutateBytes;
    QJsonValue donor; ///< Another record, whose parts may be grafted on.

    bool oneIn(int chances) { return random.bounded(chances) == 0; }
    qsizetype below(qsizetype count) { return random.bounded(int(count)); }

    QJsonValue partOf(const QJsonValue &value)
    {
        const QJsonObject object = value.toObject();
        const QJsonArray array = value.toArray();
        if (oneIn(4) || (object.isEmpty() && array.isEmpty()))
            return value;
        return partOf(array.isEmpty() ? *(object.begin() + below(object.size()))
                                      : array[below(array.size())]);
    }

    QJsonValue replacementFor(const QJsonValue &value)
    {
        using Long = std::numeric_limits<qint64>;
        static const QJsonArray edges{
            0,     -1,    1,   INT_MAX, INT_MIN, Long::max(),  Long::min(),
            1e300, -1e18, 0.5, "",      true,    QJsonArray(), QJsonValue()};
        if (value.isString() && !oneIn(3))
            return QString::fromUtf8(mutateBytes(value.toString().toUtf8()));
        return oneIn(2) ? edges[below(edges.size())] : partOf(donor);
    }

    QJsonObject changedObject(QJsonObject object)
    {
        const QJsonObject graft = oneIn(6) ? partOf(donor).toObject() : QJsonObject();
        if (!graft.isEmpty()) {
            const auto member = graft.begin() + below(graft.size());
            object.insert(member.key(), member.value());
        } else if (!object.isEmpty()) {
            const QString key = (object.begin() + below(object.size())).key();
            const QJsonValue value = object.take(key);
            if (!oneIn(10))
                object.insert(key, changed(value));
        }
        return object;
    }

    QJsonArray changedArray(QJsonArray array)
    {
        const qsizetype at = below(array.size());
        if (oneIn(6))
            array.append(array.at(at));
        else
            array[at] = changed(array.at(at));
        return array;
    }

    QJsonValue changed(const QJsonValue &value)
    {
        if (value.isObject() && !oneIn(10))
            return changedObject(value.toObject());
        if (!value.toArray().isEmpty() && !oneIn(10))
            return changedArray(value.toArray());
        return replacementFor(value);
    }
};

} // namespace

QByteArray mutateJson(const QByteArray &input, unsigned seed,
                      const std::function<QByteArray(QByteArray)> &mutateBytes)
{
    const bool isDocument = QJsonDocument::fromJson(input).isObject();
    QByteArrayList records = isDocument ? QByteArrayList{input} : input.trimmed().split('\n');
    JsonMutation mutation{QRandomGenerator(seed), mutateBytes};
    const auto anyPlace = [&] { return mutation.below(records.size()); };
    const QByteArray donor = records[anyPlace()];
    mutation.donor = QJsonDocument::fromJson(donor).object();

    const qsizetype at = anyPlace();
    const QJsonObject record = QJsonDocument::fromJson(records[at]).object();
    if (record.isEmpty())
        return {};
    if (!isDocument && mutation.oneIn(8))
        records.insert(at, donor);
    else if (!isDocument && mutation.oneIn(8))
        records.move(at, anyPlace());
    else
        records[at] = QJsonDocument(mutation.changedObject(record)).toJson(QJsonDocument::Compact);
    return records.join('\n') + '\n';
}

} // namespace cairn::fuzz
