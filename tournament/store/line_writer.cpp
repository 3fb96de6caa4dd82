#include "tournament/store/line_writer.hpp"

#include <fmt/format.h>

#include <concepts>

#include <bit>
#include <charconv>
#include <cstring>
#include "tournament/stats/rounding.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

/// JSON text under construction, in a string whose memory is used again.
class Line {
 public:
  explicit Line(std::string& text) : text_(text) {}
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;
  ~Line() { text_.resize(size_); }

  /// Inlined, so that a literal is copied in a few instructions.
  [[gnu::always_inline]] Line& raw(std::string_view json) {
    std::memcpy(room_for(json.size()), json.data(), json.size());
    size_ += json.size();
    return *this;
  }

  template <std::integral Integer>
  Line& value(Integer number) {
    constexpr std::size_t kLongestNumber = 20;
    char* const first = room_for(kLongestNumber);
    size_ +=
        static_cast<std::size_t>(std::to_chars(first, first + kLongestNumber, number).ptr - first);
    return *this;
  }

  Line& value(double share) {
    if (share == 0 || share == 1) return value(static_cast<int>(share));
    return raw(fmt::to_string(written(share)));
  }

  template <std::integral Integer>
  Line& value(const std::optional<Integer>& number) {
    return number ? value(*number) : raw("null");
  }

  Line& value(std::string_view text) {
    if (is_plain(text)) return raw("\"").raw(text).raw("\"");
    return raw("\"").escaped(text).raw("\"");
  }

  /// A text that keeps its newlines.
  Line& lines(std::string_view text) {
    raw("\"");
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;
         text.remove_prefix(end + 1))
      escaped(text.substr(0, end)).raw("\\n");
    return escaped(text).raw("\"");
  }

  template <std::invocable<std::size_t> Item>
  Line& list(std::size_t size, Item write_item) {
    raw("[");
    for (std::size_t index = 0; index < size; ++index) {
      if (index > 0) raw(",");
      write_item(index);
    }
    return raw("]");
  }

 private:
  /// Sixteen letters at a time, since every line has a game's moves and a board.
  static bool is_plain(std::string_view text) {
    using Letters = signed char __attribute__((vector_size(16)));
    if (text.size() < sizeof(Letters)) return text.empty();
    Letters special{};
    for (std::size_t at = 0; at < text.size(); at += sizeof(Letters)) {
      Letters letters;
      std::memcpy(&letters, &text[std::min(at, text.size() - sizeof letters)], sizeof letters);
      special |= (letters < ' ') | (letters == '"') | (letters == '\\');
    }
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(special);
    return (low | high) == 0;
  }

  [[gnu::always_inline]] char* room_for(std::size_t bytes) {
    if (size_ + bytes > text_.size()) text_.resize(size_ + bytes + 128);
    return &text_[size_];
  }

  Line& escaped(std::string_view text) {
    for (const char letter : printable(text)) {
      if (letter == '"' || letter == '\\') raw("\\");
      raw({&letter, 1});
    }
    return *this;
  }

  std::string& text_;
  std::size_t size_ = 0;
};

void write_forfeits(const std::vector<Forfeit>& forfeits, Line& line) {
  line.raw(R"(,"forfeits":)").list(forfeits.size(), [&](std::size_t index) {
    const auto& [seat, ply, end, cause, position, details, is_unplayed] = forfeits[index];
    line.raw(R"({"seat":)").value(seat).raw(R"(,"ply":)").value(ply);
    line.raw(R"(,"end":)").value(name_of(end)).raw(R"(,"cause":)").value(cause);
    line.raw(R"(,"position":)").value(position).raw(R"(,"reply":)").value(details.reply);
    line.raw(R"(,"stderr":)").lines(details.log);
    line.raw(R"(,"disqualified":)").raw(details.is_disqualified ? "true}" : "false}");
  });
}

void write_resignations(const std::vector<Forfeit>& resignations, Line& line) {
  line.raw(R"(,"resignations":)").list(resignations.size(), [&](std::size_t index) {
    line.raw(R"({"seat":)").value(resignations[index].seat);
    line.raw(R"(,"ply":)").value(resignations[index].ply).raw("}");
  });
}

void write_notes(const std::vector<MoveNote>& notes, Line& line) {
  line.raw(R"(,"move_seats":)").list(notes.size(), [&](std::size_t i) {
    line.value(notes[i].seat);
  });
  line.raw(R"(,"move_boards":)").list(notes.size(), [&](std::size_t i) {
    line.value(notes[i].boards);
  });
  line.raw(R"(,"move_values":)").list(notes.size(), [&](std::size_t i) {
    line.value(notes[i].value);
  });
}

void write_pictures(const Record& record, Line& line) {
  line.raw(R"(,"movers":)").list(record.movers.size(), [&](std::size_t i) {
    line.value(record.movers[i]);
  });
  line.raw(R"(,"pictures":)").list(record.pictures.size(), [&](std::size_t i) {
    line.lines(record.pictures[i]);
  });
}

}  // namespace

LineWriter::LineWriter(const Manifest& manifest)
    : record_moves_(manifest.record_moves), has_matches_(manifest.has_matches()) {
  for (const Entrant& player : manifest.players)
    Line(quoted_names_.emplace_back()).value(player.name);
}

void LineWriter::write(const Record& record, std::string& line) const {
  const Fixture& fixture = record.fixture;
  Line json(line);
  const auto by_seat = [&](const auto& items) {
    json.list(fixture.seats, [&](Seat seat) { json.value(items[seat]); });
  };
  json.raw(R"({"id":)")
      .value(fixture.id)
      .raw(R"(,"opening":)")
      .value(has_matches_ ? std::optional(fixture.round) : std::nullopt);
  json.raw(R"(,"players":)").list(fixture.seats, [&](Seat seat) {
    json.raw(quoted_names_[fixture.players[seat]]);
  });
  if (!record.start.empty()) json.raw(R"(,"start":)").value(record.start);
  json.raw(R"(,"opening_plies":)").value(record.opening_plies);
  json.raw(R"(,"moves":)").value(record.moves).raw(R"(,"final":)").value(record.final);
  json.raw(R"(,"score":)");
  by_seat(record.score);
  if (fixture.seats > 2) {
    json.raw(R"(,"places":)");
    by_seat(record.places);
  }
  json.raw(R"(,"points":)").list(fixture.seats, [&](Seat seat) {
    json.value(record.points(seat));
  });
  json.raw(R"(,"boards":)");
  by_seat(record.boards);
  json.raw(R"(,"turns":)");
  by_seat(record.turns);
  json.raw(R"(,"end":")").raw(name_of(record.end())).raw("\"");
  if (record.is_unplayed()) json.raw(R"(,"unplayed":true)");
  if (!record.forfeits.empty()) write_forfeits(record.forfeits, json);
  if (!record.resignations.empty()) write_resignations(record.resignations, json);
  if (record_moves_) write_notes(record.notes, json);
  if (!record.pictures.empty()) write_pictures(record, json);
  json.raw("}\n");
}

}  // namespace roundrobin
