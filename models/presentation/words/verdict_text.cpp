#include "models/presentation/words/verdict_text.h"

#include "models/base/tr.h"

namespace benchlens {

QString verdictLabel(Verdict verdict) {
    const QString labels[] = {Tr::tr("failed"),        Tr::tr("regressed"), Tr::tr("inconclusive"), Tr::tr("removed"),
                              Tr::tr("still failing"), Tr::tr("fixed"),     Tr::tr("improved"),     Tr::tr("unchanged"),
                              Tr::tr("added"),         Tr::tr("unjudged")};
    return labels[static_cast<std::size_t>(verdict)];
}

QString verdictSign(Verdict verdict) {
    return QStringView(u"✖◆?⊖⊗↺✓=⊕○").mid(static_cast<qsizetype>(verdict), 1).toString();
}

QString signedVerdict(Verdict verdict) {
    return verdictSign(verdict) + u' ' + verdictLabel(verdict);
}

QString verdictCountText(Verdict verdict, std::uint32_t count, const QLocale& locale) {
    const QString phrases[] = {Tr::tr("%1 failed"),   Tr::tr("%1 regressed"),     Tr::tr("%1 inconclusive"),
                               Tr::tr("%1 removed"),  Tr::tr("%1 still failing"), Tr::tr("%1 fixed"),
                               Tr::tr("%1 improved"), Tr::tr("%1 unchanged"),     Tr::tr("%1 added"),
                               Tr::tr("%1 unjudged")};
    return phrases[static_cast<std::size_t>(verdict)].arg(locale.toString(count));
}

QStringList notableCounts(const VerdictCounts& counts, const QLocale& locale) {
    QStringList phrases;
    for (const Verdict verdict : allVerdicts)
        if (counts[verdict] > 0 && !isQuiet(verdict))
            phrases << verdictCountText(verdict, counts[verdict], locale);
    return phrases;
}

} // namespace benchlens
