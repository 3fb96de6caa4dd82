#include "engine/othello/variants/variant.hpp"

#include <fmt/format.h>

#include "engine/core/shared.hpp"
#include "engine/core/text.hpp"
#include "engine/othello/notation.hpp"

namespace roundrobin::othello {
namespace {

using WideGrid = Grid<WideBitboard>;

/// The square of a board's text.
WideBitboard square_at(std::size_t index, int size) {
  return WideGrid::at(static_cast<int>(index) % size, static_cast<int>(index) / size);
}

}  // namespace

std::vector<Option> Variant::rules() {
  Option size = Option::integer("size", "the squares along a side; even", 8, 4, kLargestSize);
  size.check = [](const std::string& given) {
    if (to_integer(given).value_or(0) % 2 != 0)
      throw InputError(fmt::format("size {} has no middle block; give 4, 6, 8, 10 or 12", given));
  };
  return {
      size, Option::choice("goal", "the discs that win", {"most", "fewest"}),
      Option::choice("stuck", "what happens when the side to move has no move", {"pass", "end"})};
}

Variant::Variant(const Options& rules)
    : grid_(&shared<WideGrid>(static_cast<int>(rules.integer("size")))),
      goal_(rules.choice<Goal>("goal")),
      stuck_(rules.choice<Stuck>("stuck")) {
  const int half = grid_->size / 2;
  own_ = WideGrid::at(half, half - 1) | WideGrid::at(half - 1, half);
  other_ = WideGrid::at(half - 1, half - 1) | WideGrid::at(half, half);
  legal_ = grid_->legal_moves(own_, other_);
}

Variant Variant::after(Move move) const {
  const WideBitboard square = WideGrid::only(static_cast<std::size_t>(move));
  const WideBitboard turned = grid_->flips(own_, other_, square);
  Variant played = *this;
  played.own_ = own_ | turned | square;
  played.other_ = other_ & ~turned;
  const Variant next = played.passed();
  return next.must_pass() ? next.passed() : next;
}

bool Variant::must_pass() const {
  return legal_ == WideBitboard() && stuck_ == Stuck::Pass &&
         grid_->legal_moves(other_, own_) != WideBitboard();
}

Variant Variant::passed() const {
  Variant next = *this;
  std::swap(next.own_, next.other_);
  next.side_ = opposite(side_);
  next.legal_ = grid_->legal_moves(next.own_, next.other_);
  return next;
}

TwoScores Variant::scores() const {
  TwoScores discs{};
  discs[to_move()] = count_of(own_);
  discs[1 - to_move()] = count_of(other_);
  return discs;
}

Score Variant::margin() const {
  const Score lead = (count_of(own_) - count_of(other_)) * (lower_score_wins() ? -1 : 1);
  return lead + ((Score{lead > 0} - Score{lead < 0}) * remaining());
}

std::string Variant::move_text(Move move) {
  const int bit = static_cast<int>(move);
  return static_cast<char>('a' + (bit % WideGrid::kStride)) +
         std::to_string(1 + (bit / WideGrid::kStride));
}

std::size_t Variant::move_length(std::string_view transcript) {
  return std::min(transcript.find_first_not_of("0123456789", 1), transcript.size());
}

std::vector<std::string> Variant::words_of(std::string_view line) {
  std::vector<std::string> words;
  line = without_name(line);
  for (skip_to_move(line); !line.empty(); skip_to_move(line)) {
    const std::string_view word = line.substr(0, is_digit(line[0]) ? 2 : move_length(line));
    std::string_view numbered = word;
    const auto square = is_digit(line[0]) ? take_square(numbered) : std::nullopt;
    // Text that is no square stays whole, for the complaint.
    if (!square && (word.size() < 2 || !is_digit(word[1]))) {
      words.emplace_back(trim(line));
      break;
    }
    words.push_back(square ? to_text(*square) : std::string(word));
    line.remove_prefix(word.size());
  }
  return words;
}

std::string Variant::text() const {
  const auto size = static_cast<std::size_t>(grid_->size);
  std::string board(size * size, '-');
  const auto mark = [&](const WideBitboard& discs, Side side) {
    for_each_bit(discs, [&](std::size_t bit) {
      board[(bit / WideGrid::kStride * size) + (bit % WideGrid::kStride)] = mark_of(side);
    });
  };
  mark(own_, side_);
  mark(other_, opposite(side_));
  return board;
}

std::string Variant::draw(Colour colour) const {
  std::string board = text();
  for (std::size_t index = 0; index < board.size(); ++index) {
    if ((square_at(index, grid_->size) & legal_) != WideBitboard()) board[index] = '*';
  }
  std::string picture = draw_marks(board, grid_->size, colour);
  if (legal_ == WideBitboard()) return picture;
  return fmt::format("{}   {} to move{}; * marks the legal moves\n", picture,
                     side_ == Side::Black ? "Black" : "White",
                     lower_score_wins() ? ", and the fewer discs win" : "");
}

std::string Variant::setup_text() const { return text() + ' ' + mark_of(side_); }

bool Variant::take_setup(std::string_view& text) {
  const std::optional<Marks> marks = take_marks(text, grid_->size);
  if (!marks) return false;
  text = moves_after_position(text);
  side_ = marks->side;
  own_ = other_ = {};
  for (std::size_t index = 0; index < marks->squares.size(); ++index) {
    if (marks->squares[index] == '-') continue;
    WideBitboard& discs = marks->squares[index] == mark_of(side_) ? own_ : other_;
    discs = discs | square_at(index, grid_->size);
  }
  legal_ = grid_->legal_moves(own_, other_);
  return true;
}

}  // namespace roundrobin::othello
