#include "tournament/store/line_writer.hpp"

#include <fmt/format.h>

#include <concepts>

#include "tournament/tally/figures.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

/// JSON text under construction, on the stack while it is short.
class Line {
 public:
  Line& raw(std::string_view json) {
    const std::size_t end = buffer_.size();
    buffer_.resize(end + json.size());
    json.copy(buffer_.data() + end, json.size());
    return *this;
  }

  template <std::integral Integer>
  Line& value(Integer number) {
    const fmt::format_int digits(number);
    return raw({digits.data(), digits.size()});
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
    unsigned char special = 0;  // no early exit, so that the loop vectorises
    for (const char letter : text) {
      special |= static_cast<unsigned char>(
          static_cast<int>(static_cast<signed char>(letter) < ' ') |
          static_cast<int>(letter == '"') | static_cast<int>(letter == '\\'));
    }
    if (special == 0) return raw("\"").raw(text).raw("\"");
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

  [[nodiscard]] std::string_view text() const { return {buffer_.data(), buffer_.size()}; }

 private:
  Line& escaped(std::string_view text) {
    for (const char letter : printable(text)) {
      if (letter == '"' || letter == '\\') raw("\\");
      buffer_.push_back(letter);
    }
    return *this;
  }

  fmt::memory_buffer buffer_;
};

void write_forfeits(const std::vector<Forfeit>& forfeits, Line& line) {
  line.raw(R"(,"forfeits":)").list(forfeits.size(), [&](std::size_t index) {
    const auto& [seat, ply, end, cause, position, testimony] = forfeits[index];
    line.raw(R"({"seat":)").value(seat).raw(R"(,"ply":)").value(ply);
    line.raw(R"(,"end":)").value(name_of(end)).raw(R"(,"cause":)").value(cause);
    line.raw(R"(,"position":)").value(position).raw(R"(,"reply":)").value(testimony.reply);
    line.raw(R"(,"stderr":)").lines(testimony.log);
    line.raw(R"(,"disqualified":)").raw(testimony.is_disqualified ? "true}" : "false}");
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

}  // namespace

LineWriter::LineWriter(const Config& config)
    : record_moves_(config.record_moves), is_imported_(config.is_imported) {
  for (const Entrant& player : config.players)
    quoted_names_.emplace_back(Line().value(player.name).text());
}

void LineWriter::write(const Record& record, std::string& line) const {
  const Fixture& fixture = record.fixture;
  Line json;
  const auto by_seat = [&](const auto& items) {
    json.list(fixture.seats, [&](Seat seat) { json.value(items[seat]); });
  };
  json.raw(R"({"id":)")
      .value(fixture.id)
      .raw(R"(,"opening":)")
      .value(is_imported_ ? std::nullopt : std::optional(fixture.round));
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
  if (!record.forfeits.empty()) write_forfeits(record.forfeits, json);
  if (record_moves_) write_notes(record.notes, json);
  line = json.raw("}\n").text();
}

}  // namespace roundrobin
