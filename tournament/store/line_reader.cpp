#include "tournament/store/line_reader.hpp"

#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/text.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

using Element = simdjson::simdjson_result<simdjson::dom::element>;

/// A value of a line, which knows its name for error messages.
class LineField {
 public:
  LineField(std::string_view name, Element element) : name_(name), element_(std::move(element)) {}

  LineField operator[](std::string_view key) const { return {key, element_[key]}; }
  [[nodiscard]] bool exists() const { return element_.error() == simdjson::SUCCESS; }

  template <std::default_initializable Value>
  [[nodiscard]] Value as() const {
    Value value{};
    if (element_.get(value) != simdjson::SUCCESS) refuse();
    return value;
  }

  template <std::integral Integer>
  [[nodiscard]] Integer integer() const {
    const auto number = as<std::int64_t>();
    if (!std::in_range<Integer>(number)) refuse();
    return static_cast<Integer>(number);
  }

  template <std::integral Integer>
  [[nodiscard]] std::optional<Integer> integer_or_null() const {
    return element_.is_null() ? std::nullopt : std::optional(integer<Integer>());
  }

  [[nodiscard]] std::string_view text() const { return as<std::string_view>(); }
  [[nodiscard]] std::size_t size() const { return as<simdjson::dom::array>().size(); }

  template <std::invocable<std::size_t, const LineField&> Reader>
  void each(std::size_t expected, Reader read) const {
    const auto items = as<simdjson::dom::array>();
    if (items.size() != expected) refuse();
    std::size_t index = 0;
    for (const simdjson::dom::element item : items)
      read(index++, LineField(name_, simdjson::dom::element(item)));
  }

  [[noreturn]] void refuse() const {
    throw InputError(
        fmt::format("the field {} is {}", quote(name_), exists() ? "wrong" : "missing"));
  }

 private:
  std::string_view name_;
  Element element_;
};

End read_end(const LineField& field) {
  const auto index =
      static_cast<std::size_t>(std::ranges::find(kEndNames, field.text()) - kEndNames.begin());
  if (index == kEndNames.size()) field.refuse();
  return static_cast<End>(index);
}

void read_result(const LineField& json, Record& record) {
  const Seat seats = record.fixture.seats;
  json["score"].each(
      seats, [&](Seat seat, const LineField& item) { record.score[seat] = item.integer<Score>(); });
  PerSeat<double> points{};
  json["points"].each(seats,
                      [&](Seat seat, const LineField& item) { points[seat] = item.as<double>(); });
  record.places = places_by(points, seats);
  for (Seat seat = 0; seat < seats; ++seat) {
    if (std::abs(points[seat] - record.points(seat)) > 1e-4) json["points"].refuse();
  }
  if (seats == 2) return;
  json["places"].each(seats, [&](Seat seat, const LineField& item) {
    if (item.integer<Place>() != record.places[seat]) item.refuse();
  });
}

Forfeit read_leaving(const LineField& item, Seat seats) {
  const auto seat = item["seat"].integer<Seat>();
  if (seat >= seats) item["seat"].refuse();
  return {.seat = seat, .ply = item["ply"].integer<Count>(), .end = End::Resign};
}

Forfeit read_forfeit(const LineField& item, Seat seats, bool is_marked_unplayed) {
  Forfeit read = read_leaving(item, seats);
  read.end = read_end(item["end"]);
  if (read.end == End::Normal || read.end == End::Resign) item["end"].refuse();
  read.cause = item["cause"].text();
  read.position = item["position"].text();
  read.details = {.reply = std::string(item["reply"].text()),
                  .log = std::string(item["stderr"].text()),
                  .is_disqualified = item["disqualified"].as<bool>()};
  // Release 1.0 marked such a game only by its cause.
  read.is_unplayed = read.details.is_disqualified &&
                     (is_marked_unplayed || read.cause.starts_with("it was disqualified after"));
  return read;
}

void read_forfeits(const LineField& json, Record& record) {
  record.forfeits.clear();
  record.resignations.clear();
  const End end = read_end(json["end"]);
  if (end == End::Normal) return;
  const Seat seats = record.fixture.seats;
  if (const LineField forfeits = json["forfeits"]; end != End::Resign || forfeits.exists()) {
    const bool is_unplayed = json["unplayed"].exists() && json["unplayed"].as<bool>();
    forfeits.each(forfeits.size(), [&](std::size_t /*index*/, const LineField& item) {
      record.forfeits.push_back(read_forfeit(item, seats, is_unplayed));
    });
  }
  if (const LineField resignations = json["resignations"]; resignations.exists()) {
    resignations.each(resignations.size(), [&](std::size_t /*index*/, const LineField& item) {
      record.resignations.push_back(read_leaving(item, seats));
    });
  }
  if (record.end() != end) json["end"].refuse();
}

void read_notes(const LineField& json, Record& record) {
  auto& notes = record.notes;
  notes.clear();
  const LineField seats = json["move_seats"];
  if (!seats.exists()) return;
  notes.resize(seats.size());
  seats.each(notes.size(), [&](std::size_t i, const LineField& item) {
    notes[i].seat = item.integer<Seat>();
    if (notes[i].seat >= record.fixture.seats) item.refuse();
  });
  json["move_boards"].each(notes.size(), [&](std::size_t i, const LineField& item) {
    notes[i].boards = item.integer_or_null<Boards>();
  });
  json["move_values"].each(notes.size(), [&](std::size_t i, const LineField& item) {
    notes[i].value = item.integer_or_null<Score>();
  });
}

void read_pictures(const LineField& json, Record& record) {
  record.movers.resize(json["movers"].size());
  json["movers"].each(record.movers.size(), [&](std::size_t i, const LineField& item) {
    record.movers[i] = item.integer<Seat>();
    if (record.movers[i] >= record.fixture.seats) item.refuse();
  });
  record.pictures.resize(record.movers.size() + 1);
  json["pictures"].each(record.pictures.size(), [&](std::size_t i, const LineField& item) {
    // Shown on terminals, so only the ends of its lines may be control characters.
    record.pictures[i] = printable_lines(item.text());
  });
}

}  // namespace

struct LineReader::Parser : simdjson::dom::parser {};

LineReader::LineReader(const Manifest& manifest)
    : seats_(manifest.seats()),
      has_matches_(manifest.has_matches()),
      has_pictures_(manifest.game->about.stores_pictures),
      parser_(std::make_unique<Parser>()) {
  for (PlayerId id = 0; id < manifest.players.size(); ++id) ids_[manifest.players[id].name] = id;
}

LineReader::~LineReader() = default;

void LineReader::read(std::string_view line, Record& record) {
  const Element root = parser_->parse(line.data(), line.size());
  if (!root.is_object()) throw InputError("it is not a JSON object");
  const LineField json("line", root);

  record.fixture = {.id = json["id"].integer<GameId>(),
                    .round = json[has_matches_ ? "opening" : "id"].integer<Round>(),
                    .seats = seats_};
  json["players"].each(seats_, [&](Seat seat, const LineField& item) {
    const auto found = ids_.find(item.text());
    if (found == ids_.end())
      throw InputError(fmt::format("{} is not in the manifest", quote(item.text())));
    record.fixture.players[seat] = found->second;
  });
  const LineField start = json["start"];
  record.start = start.exists() ? start.text() : "";
  record.opening_plies = json["opening_plies"].integer<Count>();
  record.moves = json["moves"].text();
  record.final = json["final"].text();
  json["boards"].each(seats_, [&](Seat seat, const LineField& item) {
    record.boards[seat] = item.integer_or_null<Boards>();
  });
  json["turns"].each(seats_, [&](Seat seat, const LineField& item) {
    record.turns[seat] = item.integer<Count>();
  });
  read_result(json, record);
  read_forfeits(json, record);
  read_notes(json, record);
  if (has_pictures_) read_pictures(json, record);
}

}  // namespace roundrobin
