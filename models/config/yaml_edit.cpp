#include "models/config/yaml_edit.h"

#include "models/base/text.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>
#include <string_view>
#include <vector>

namespace benchlens {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::size_t offsetOf(const YAML::Node& node) {
    return static_cast<std::size_t>(std::max(node.Mark().pos, 0));
}

bool isSame(const YAML::Node& left, const YAML::Node& right) {
    if (!left || !right || left.Type() != right.Type() || left.size() != right.size())
        return false;
    if (left.IsMap())
        return std::all_of(left.begin(), left.end(),
                           [&](const auto& member) { return isSame(member.second, right[member.first.Scalar()]); });
    for (std::size_t index = 0; index < left.size(); ++index)
        if (!isSame(left[index], right[index]))
            return false;
    return left.Scalar() == right.Scalar();
}

bool startsComment(std::string_view text, std::size_t at) {
    return text[at] == '#' && (at == 0 || std::string_view(" \t\n").find(text[at - 1]) != nowhere);
}

/// A `#` after a space within quotes counts too, which errs toward keeping.
std::vector<std::string_view> commentsOf(std::string_view text) {
    std::vector<std::string_view> comments;
    for (const std::string_view line : split(text, '\n')) {
        for (std::size_t at = 0; at < line.size(); ++at) {
            if (startsComment(line, at)) {
                comments.push_back(trimmed(line.substr(at)));
                break;
            }
        }
    }
    return comments;
}

/// A mapping's member or a list's item, with the place of its name or its dash.
struct Entry {
    std::string name;
    YAML::Node value;
    std::size_t begin = 0;
};

/// The text of a document, which ends with a line break.
class Layout {
public:
    explicit Layout(std::string_view text) : m_text(text) {}

    std::vector<Entry> entriesOf(const YAML::Node& node) const {
        std::vector<Entry> entries;
        for (const auto& entry : node) {
            if (node.IsMap())
                entries.push_back({entry.first.Scalar(), entry.second, offsetOf(entry.first)});
            else
                entries.push_back({{}, entry, dashBefore(offsetOf(entry))});
        }
        return entries;
    }

    std::size_t lineStart(std::size_t at) const { return at == 0 ? 0 : m_text.rfind('\n', at - 1) + 1; }
    std::size_t columnOf(std::size_t at) const { return at - lineStart(at); }

    /// In block style: the start of the line after the entry's last value.
    std::size_t endOf(const Entry& entry) const {
        const std::size_t column = columnOf(entry.begin);
        std::size_t end = nextLine(entry.begin);
        for (std::size_t line = end; line < m_text.size(); line = nextLine(line)) {
            const std::size_t first = m_text.find_first_not_of(" \t", line);
            if (m_text[first] == '\n' || m_text[first] == '#')
                continue;
            // A member's list, and the bracket that closes its value, may stand right under its name.
            const bool continues = (!entry.name.empty() && m_text.substr(first, 2) == "- ") || m_text[first] == ']' ||
                                   m_text[first] == '}';
            if (first - line < column + (continues ? 0 : 1))
                break;
            end = nextLine(line);
        }
        return end;
    }

    std::string_view textOf(const Entry& entry) const { return m_text.substr(entry.begin, endOf(entry) - entry.begin); }

    /// In flow style: the last character before the closing bracket that is neither space nor comment.
    std::size_t lastWithin(const YAML::Node& node) const {
        std::size_t last = m_text.find_first_of("[{", offsetOf(node));
        int depth = 1;
        for (std::size_t at = last + 1; last != nowhere && at < m_text.size(); ++at) {
            const char character = m_text[at];
            const bool startsValue = std::string_view("[{,:'").find(m_text[last]) != nowhere;
            depth += (character == '[' || character == '{' ? 1 : 0) - (character == ']' || character == '}' ? 1 : 0);
            if (depth == 0)
                break;
            if (startsComment(m_text, at))
                at = nextLine(at) - 1;
            else if (startsValue && (character == '\'' || character == '"'))
                last = at = m_text.find(character, at + 1);
            else if (character != ' ' && character != '\t' && character != '\n')
                last = at;
        }
        return std::min(last, m_text.size() - 1);
    }

private:
    std::size_t nextLine(std::size_t at) const { return std::min(m_text.find('\n', at), m_text.size() - 1) + 1; }
    std::size_t dashBefore(std::size_t at) const {
        const std::size_t dash = m_text.rfind('-', at - 1);
        return dash == nowhere ? 0 : dash;
    }

    std::string_view m_text;
};

/// One node as the user wrote it, and as benchlens would write it before and after the change.
struct Versions {
    YAML::Node written;
    YAML::Node before;
    YAML::Node after;
};

class Editor {
public:
    Editor(const std::string& text, const std::string& after) : m_text(text), m_written(text), m_after(after) {}

    /// False, and without edits, if the node must be replaced as a whole.
    bool edit(const Versions& node) {
        if (isSame(node.before, node.after))
            return true;
        if (!node.before || node.written.Type() != node.after.Type() || node.written.size() == 0)
            return false;
        const std::size_t editsBefore = m_edits.size();
        const bool done = node.after.IsMap() ? editMapping(node) : editList(node);
        if (!done)
            m_edits.resize(editsBefore);
        return done;
    }

    std::string result() {
        std::ranges::stable_sort(m_edits, {}, &Edit::begin);
        std::string text;
        std::size_t copied = 0;
        for (const Edit& change : m_edits) {
            text += m_text.substr(copied, std::max(change.begin, copied) - copied) + change.text;
            copied = std::max(change.end, copied);
        }
        return text + m_text.substr(copied);
    }

private:
    struct Edit {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::string text;
    };

    static bool isFlow(const YAML::Node& node) { return node.Style() == YAML::EmitterStyle::Flow; }

    static const Entry* named(const std::vector<Entry>& entries, const std::string& name) {
        const auto found = std::ranges::find(entries, name, &Entry::name);
        return found == entries.end() ? nullptr : &*found;
    }

    bool editMapping(const Versions& node) {
        const std::vector<Entry> written = m_written.entriesOf(node.written);
        const std::vector<Entry> after = m_after.entriesOf(node.after);
        for (const Entry& entry : written) {
            const YAML::Node before = node.before[entry.name];
            const Entry* wanted = named(after, entry.name);
            if ((!before && !wanted) || (wanted && edit({entry.value, before, wanted->value})))
                continue;
            if (isFlow(node.written))
                return false;
            replace(entry, wanted);
        }
        for (const Entry& entry : after)
            if (!named(written, entry.name) && !isSame(node.before[entry.name], entry.value))
                append(node.written, entry);
        return true;
    }

    /// The items that both versions start and end with stay; those between are paired in order.
    bool editList(const Versions& node) {
        const std::vector<Entry> written = m_written.entriesOf(node.written);
        const std::vector<Entry> after = m_after.entriesOf(node.after);
        if (written.size() != node.before.size())
            return false;
        std::size_t first = 0;
        std::size_t writtenEnd = written.size();
        std::size_t afterEnd = after.size();
        while (first < std::min(writtenEnd, afterEnd) && isSame(node.before[first], after[first].value))
            ++first;
        while (first < std::min(writtenEnd, afterEnd) &&
               isSame(node.before[writtenEnd - 1], after[afterEnd - 1].value)) {
            --writtenEnd;
            --afterEnd;
        }
        for (std::size_t index = first; index < std::max(writtenEnd, afterEnd); ++index) {
            const Entry* wanted = index < afterEnd ? &after[index] : nullptr;
            const bool isNew = index >= writtenEnd;
            if (isNew && writtenEnd == written.size())
                append(node.written, after[index]);
            else if (!isNew && wanted && edit({written[index].value, node.before[index], wanted->value}))
                continue;
            else if (isFlow(node.written))
                return false;
            else if (isNew)
                insertBefore(written[writtenEnd], after[index]);
            else
                replace(written[index], wanted);
        }
        return true;
    }

    /// The entry's lines, indented to stand at this column.
    std::string blockText(const Entry& entry, std::size_t column) const {
        const std::size_t ownColumn = m_after.columnOf(entry.begin);
        std::string text;
        for (const std::string_view line : split(m_after.textOf(entry), '\n'))
            if (!line.empty())
                text += std::string(column, ' ').append(line.substr(text.empty() ? 0 : ownColumn)) + '\n';
        return text;
    }

    static std::string flowText(const Entry& entry) {
        YAML::Emitter emitter;
        YAML::Node holder;
        if (entry.name.empty())
            holder.push_back(YAML::Clone(entry.value));
        else
            holder[entry.name] = YAML::Clone(entry.value);
        emitter << YAML::Flow << holder;
        return {emitter.c_str() + 1, emitter.size() - 2};
    }

    void append(const YAML::Node& parent, const Entry& entry) {
        if (isFlow(parent)) {
            const std::size_t last = m_written.lastWithin(parent);
            m_edits.push_back({last + 1, last + 1, (m_text[last] == ',' ? " " : ", ") + flowText(entry)});
            return;
        }
        const Entry last = m_written.entriesOf(parent).back();
        const std::size_t end = m_written.endOf(last);
        const bool isSection = m_after.columnOf(entry.begin) == 0;
        m_edits.push_back({end, end, (isSection ? "\n" : "") + blockText(entry, m_written.columnOf(last.begin))});
    }

    /// Goes above the comments that introduce `next`.
    void insertBefore(const Entry& next, const Entry& entry) {
        std::size_t at = m_written.lineStart(next.begin);
        while (at > 0 && m_text[m_text.find_first_not_of(" \t", m_written.lineStart(at - 1))] == '#')
            at = m_written.lineStart(at - 1);
        m_edits.push_back({at, at, blockText(entry, m_written.columnOf(next.begin))});
    }

    /// Removes the entry if nothing is `wanted`. A lone comment stays at the end of the line, and more go above it.
    void replace(const Entry& entry, const Entry* wanted) {
        const std::size_t column = m_written.columnOf(entry.begin);
        const std::size_t start = entry.begin - column;
        const std::vector<std::string_view> comments = commentsOf(m_written.textOf(entry));
        const std::string lead = m_text.substr(start, column);
        std::string text = wanted                  ? blockText(*wanted, column).replace(0, column, lead)
                           : trimmed(lead).empty() ? std::string()
                                                   : lead + '\n';
        if (wanted && comments.size() == 1) {
            text.insert(text.find('\n'), "  " + std::string(comments.front()));
        } else {
            for (auto comment = comments.rbegin(); comment != comments.rend(); ++comment)
                text.insert(0, std::string(column, ' ').append(*comment) + '\n');
        }
        m_edits.push_back({start, m_written.endOf(entry), text});
    }

    const std::string& m_text;
    Layout m_written;
    Layout m_after;
    std::vector<Edit> m_edits;
};

} // namespace

std::string withYamlChanges(const std::string& text, const std::string& before, const std::string& after) {
    const std::string lines = text.ends_with('\n') ? text : text + '\n';
    const YAML::Node written = YAML::Load(lines);
    if (written.IsNull())
        return lines + '\n' + after;
    Editor editor(lines, after);
    editor.edit({written, YAML::Load(before), YAML::Load(after)});
    return editor.result();
}

bool isSameYaml(const std::string& left, const std::string& right) {
    return isSame(YAML::Load(left), YAML::Load(right));
}

bool keepsComments(const std::string& oldText, const std::string& newText) {
    const std::vector<std::string_view> old = commentsOf(oldText);
    const std::vector<std::string_view> kept = commentsOf(newText);
    return std::ranges::includes(std::multiset(kept.begin(), kept.end()), std::multiset(old.begin(), old.end()));
}

} // namespace benchlens
