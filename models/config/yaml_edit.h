#pragma once

#include <string>

// Changes a YAML document in its text, since a YAML library would drop the comments.

namespace benchlens {

/// Makes in `text` the changes that lead from `before` to `after`, and leaves the rest as it is written.
/// `before` says what `text` says; it and `after` are mappings in block style. Anchors and unusual layouts can make the
/// result say something else, or invalid, so the caller must read it back.
std::string withYamlChanges(const std::string& text, const std::string& before, const std::string& after);

/// Whether two documents hold the same values, whatever the order of their mappings' members.
bool isSameYaml(const std::string& left, const std::string& right);
/// Whether every comment of `oldText` is also in `newText`.
bool keepsComments(const std::string& oldText, const std::string& newText);

} // namespace benchlens
