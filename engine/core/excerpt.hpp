#pragma once

#include <string>
#include <string_view>

namespace roundrobin {

/// The start and the end of a text of any length, in bounded memory.
class Excerpt {
 public:
  /// In bytes, at each end.
  explicit Excerpt(std::size_t kept) : kept_(kept) {}

  void append(std::string_view more) {
    text_ += more;
    if (text_.size() <= 2 * kept_) return;
    // Not at every call, or a long text would be moved each time.
    if (text_.size() > 3 * kept_) text_.erase(kept_, text_.size() - (2 * kept_));
    is_cut_ = true;
  }

  [[nodiscard]] std::string text() const {
    if (!is_cut_) return text_;
    return text_.substr(0, kept_) + "\n[...]\n" + text_.substr(text_.size() - kept_);
  }

 private:
  std::size_t kept_;
  std::string text_;
  bool is_cut_ = false;
};

}  // namespace roundrobin
