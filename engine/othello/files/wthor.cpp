// The French federation's WTHOR base: a header, then records of one size.

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/othello/files/formats.hpp"

namespace roundrobin::othello {
namespace {

constexpr std::size_t kHeaderBytes = 16;
constexpr std::size_t kGameBytes = 68;
constexpr std::size_t kNameBytes = 20;

std::size_t little_endian(std::string_view bytes) {
  std::size_t number = 0;
  for (std::size_t i = bytes.size(); i-- > 0;)
    number = (number << 8) | static_cast<unsigned char>(bytes[i]);
  return number;
}

/// It has no mark of its own, but begins with a date: century, year, month and day.
bool is_wthor(std::string_view bytes) {
  const auto byte = [&](std::size_t at) { return little_endian(bytes.substr(at, 1)); };
  return bytes.size() >= kHeaderBytes && byte(0) <= 21 && byte(1) < 100 && byte(2) <= 12 &&
         byte(3) <= 31 && byte(7) == 0 && byte(12) <= 10 && byte(13) <= 1 &&
         (byte(0) >= 19 || byte(0) == 0);
}

std::string wthor_name(std::size_t number, std::string_view names) {
  const std::size_t at = kHeaderBytes + (number * kNameBytes);
  const std::string_view field = at < names.size() ? names.substr(at, kNameBytes) : "";
  const std::string_view name = trim(field.substr(0, field.find('\0')));
  return name.empty() ? fmt::format("player {}", number) : std::string(name);
}

FiledGame read_wthor_game(std::string_view record, std::string_view names) {
  FiledGame filed{.players = {wthor_name(little_endian(record.substr(2, 2)), names),
                              wthor_name(little_endian(record.substr(4, 2)), names)}};
  Othello game;
  for (const char move : record.substr(8, record.find('\0', 8) - 8)) {
    game.play(Othello::parse_move(game.view(), std::to_string(static_cast<unsigned char>(move))),
              filed.play.moves);
  }
  const auto black = static_cast<Score>(little_endian(record.substr(6, 1)));
  if (game.is_over() && black != official_score(game)[0] && black != game.outcome().score[0])
    refuse_result(fmt::format("{} discs for Black", black), game);
  filed.winner = game.is_over() ? winner_of(game) : winner_by(black <=> kSquares / 2);
  return filed;
}

void split_wthor(std::string_view bytes, std::string_view names, const EntryVisitor& visit) {
  if (bytes[12] != 0 && bytes[12] != 8)
    throw InputError("the games are not on a board of 8 by 8; give another file");
  if (bytes[13] != 0) throw InputError("this WTHOR file holds puzzles; give one of games");
  const std::size_t games = little_endian(bytes.substr(4, 4));
  if (bytes.size() != kHeaderBytes + (games * kGameBytes)) {
    throw InputError(
        fmt::format("the WTHOR header promises {} games in {} bytes, but the file has {}; give a "
                    "whole .wtb file",
                    games, kHeaderBytes + (games * kGameBytes), bytes.size()));
  }
  for (std::size_t game = 0; game < games; ++game) {
    const std::string_view record = bytes.substr(kHeaderBytes + (game * kGameBytes), kGameBytes);
    visit({.place = fmt::format("game {}", game + 1),
           .read = [&] { return read_wthor_game(record, names); }});
  }
}

}  // namespace

FileFormat wthor_format() {
  return {.name = "wthor",
          .is_binary = true,
          .names_file = "WTHOR.JOU",
          .recognises = is_wthor,
          .split = split_wthor};
}

}  // namespace roundrobin::othello
