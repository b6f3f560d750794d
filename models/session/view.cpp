#include "models/session/view.h"

#include "models/base/tr.h"

namespace benchlens {

QString viewId(View view) {
    constexpr const char* ids[] = {"overview", "models", "tests", "deltas", "sweeps", "health", "history", "problems"};
    return QString::fromLatin1(ids[static_cast<std::size_t>(view)]);
}

std::optional<View> viewFromId(const QString& id) {
    for (const View view : allViews)
        if (viewId(view) == id)
            return view;
    return {};
}

QString viewTitle(View view) {
    const QString titles[] = {Tr::tr("Overview"), Tr::tr("Models"), Tr::tr("Tests"),   Tr::tr("Deltas"),
                              Tr::tr("Sweeps"),   Tr::tr("Health"), Tr::tr("History"), Tr::tr("Problems")};
    return titles[static_cast<std::size_t>(view)];
}

} // namespace benchlens
