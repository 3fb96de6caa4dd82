#pragma once

// Vector types for this code path, and the few operations that need its own instructions.

#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>

#include "engine/core/per_path.hpp"
#include "engine/othello/position.hpp"

#ifdef ROUNDROBIN_FEATURES
#include <immintrin.h>
#endif

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

#if defined(ROUNDROBIN_AVX512)
inline constexpr int kLanes = 8;
#elif defined(ROUNDROBIN_AVX2)
inline constexpr int kLanes = 4;
#else
inline constexpr int kLanes = 1;
#endif

/// Bitboards of several positions side by side, and a number for each.
using Lanes = std::uint64_t __attribute__((vector_size(8 * kLanes)));
using LaneScores = std::int64_t __attribute__((vector_size(8 * kLanes)));

/// One position's bitboards along its four axes.
using Axes = std::uint64_t __attribute__((vector_size(32)));

template <class Bits>
concept Bitboards =
    std::same_as<Bits, Bitboard> || std::same_as<Bits, Lanes> || std::same_as<Bits, Axes>;

#if defined(ROUNDROBIN_AVX512)
inline constexpr LaneScores kLaneNumbers = {0, 1, 2, 3, 4, 5, 6, 7};
#elif defined(ROUNDROBIN_AVX2)
inline constexpr LaneScores kLaneNumbers = {0, 1, 2, 3};
#else
inline constexpr LaneScores kLaneNumbers = {0};
#endif

struct LanePositions {
  Lanes own;
  Lanes other;
};

template <class P>
concept Positions = std::same_as<P, Position> || std::same_as<P, LanePositions>;

#ifdef ROUNDROBIN_FEATURES

inline Score count(Bitboard set) { return __builtin_popcountll(set); }

/// The square of a set with `index` squares before it; none if there is no such square.
inline Bitboard nth_bit(Bitboard set, std::size_t index) {
  return _pdep_u64(Bitboard{1} << index, set);
}

inline Bitboard unite(Axes sets) {
  const __m128i halves =
      _mm256_castsi256_si128(__m256i(sets)) | _mm256_extracti128_si256(__m256i(sets), 1);
  return static_cast<Bitboard>(_mm_cvtsi128_si64(halves | _mm_unpackhi_epi64(halves, halves)));
}

inline Axes unite_on_every_axis(Axes sets) {
  // Spelled out, or the compiler crosses the register's halves twice, which is slow.
  sets |= Axes(_mm256_shuffle_epi32(__m256i(sets), 0b01001110));
  return sets | Axes(_mm256_permute2x128_si256(__m256i(sets), __m256i(sets), 1));
}

#else

// Baseline x86-64 has no counting instruction, and the library's stand-in costs a call.
inline Score count(Bitboard set) {
  set -= (set >> 1) & 0x5555555555555555;
  set = (set & 0x3333333333333333) + ((set >> 2) & 0x3333333333333333);
  return static_cast<Score>((((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >> 56);
}

inline Bitboard nth_bit(Bitboard set, std::size_t index) {
  for (; index > 0; --index) set &= set - 1;
  return set & -set;
}
#endif

#if defined(ROUNDROBIN_AVX512)

inline bool any(Lanes sets) { return _mm512_test_epi64_mask(__m512i(sets), __m512i(sets)) != 0; }
inline LaneScores count(Lanes sets) { return LaneScores(_mm512_popcnt_epi64(__m512i(sets))); }

inline Axes highest_bits(Axes sets) {
  return Axes(
      _mm256_srlv_epi64(__m256i(Axes{} + (Bitboard{1} << 63)), _mm256_lzcnt_epi64(__m256i(sets))));
}

// Unlike the operators, these shifts take any distance. The masks spare GCC 12 a false alarm.
inline Lanes shifted_up(Bitboard set, Lanes by) {
  return Lanes(_mm512_maskz_sllv_epi64(0xff, __m512i(Lanes{} + set), __m512i(by)));
}

inline Lanes shifted_down(Bitboard set, Lanes by) {
  return Lanes(_mm512_maskz_srlv_epi64(0xff, __m512i(Lanes{} + set), __m512i(by)));
}

inline Lanes leading_zeros(Lanes sets) { return Lanes(_mm512_lzcnt_epi64(__m512i(sets))); }

/// Each set's highest square and all above it; everything for an empty set.
inline Lanes from_highest_up(Lanes sets) {
  return Lanes(_mm512_maskz_srav_epi64(0xff, __m512i(Lanes{} + (Bitboard{1} << 63)),
                                       __m512i(leading_zeros(sets))));
}

/// The sum of the entries that the eight bytes of each lane pick.
inline LaneScores sum_of_entries(const std::array<std::uint8_t, 64>& table, Lanes picks) {
  const __m512i entries =
      _mm512_maskz_permutexvar_epi8(~__mmask64{0}, __m512i(picks), _mm512_loadu_si512(&table));
  return LaneScores(_mm512_sad_epu8(entries, __m512i{}));
}

#elif defined(ROUNDROBIN_AVX2)

inline bool any(Lanes sets) { return _mm256_testz_si256(__m256i(sets), __m256i(sets)) == 0; }

inline LaneScores count(Lanes sets) {
  constexpr Bitboard kNibbles = 0x0f0f0f0f0f0f0f0f;
  const auto ones = __m256i(
      Lanes{0x0302020102010100, 0x0403030203020201, 0x0302020102010100, 0x0403030203020201});
  const __m256i low = _mm256_shuffle_epi8(ones, __m256i(sets & kNibbles));
  const __m256i high = _mm256_shuffle_epi8(ones, __m256i((sets >> 4) & kNibbles));
  return LaneScores(_mm256_sad_epu8(low + high, __m256i{}));
}

#else

inline bool any(Lanes sets) { return sets[0] != 0; }
inline LaneScores count(Lanes sets) { return LaneScores{count(sets[0])}; }

#endif

/// The set must have such a square.
inline Square nth_square(Bitboard set, std::size_t index) {
  return static_cast<Square>(__builtin_ctzll(nth_bit(set, index)));
}

inline int empties(Position position) { return count(~(position.own | position.other)); }

inline Lanes load_lanes(const std::uint64_t* first) {
  Lanes lanes;
  std::memcpy(&lanes, first, sizeof lanes);
  return lanes;
}

inline void store_lanes(std::uint64_t* first, Lanes lanes) {
  std::memcpy(first, &lanes, sizeof lanes);
}

inline std::int64_t total(LaneScores scores) {
  std::int64_t sum = 0;
  for (int lane = 0; lane < kLanes; ++lane) sum += scores[lane];
  return sum;
}

inline LaneScores greater(LaneScores a, LaneScores b) { return a > b ? a : b; }
inline LaneScores lesser(LaneScores a, LaneScores b) { return a < b ? a : b; }

inline Score highest(LaneScores scores) {
#ifdef ROUNDROBIN_AVX512
  // Spelled out, since GCC 11 has no __builtin_shufflevector.
  const LaneScores s = scores;
  const LaneScores h = greater(s, LaneScores{s[4], s[5], s[6], s[7], s[0], s[1], s[2], s[3]});
  scores = greater(h, LaneScores{h[2], h[3], h[0], h[1], h[6], h[7], h[4], h[5]});
  return static_cast<Score>(scores[0] > scores[1] ? scores[0] : scores[1]);
#else
  std::int64_t best = scores[0];
  for (int lane = 1; lane < kLanes; ++lane) best = best > scores[lane] ? best : scores[lane];
  return static_cast<Score>(best);
#endif
}

/// A bit for each lane whose score is at least `least`.
inline unsigned lanes_reaching(LaneScores scores, Score least) {
#if defined(ROUNDROBIN_AVX512)
  return _mm512_cmpge_epi64_mask(__m512i(scores), __m512i(LaneScores{} + least));
#elif defined(ROUNDROBIN_AVX2)
  return static_cast<unsigned>(_mm256_movemask_pd(__m256d(scores >= least)));
#else
  return scores[0] >= least ? 1 : 0;
#endif
}

/// Takes the first squares out of a set, one for each lane; lanes left over are empty.
inline Lanes spread_squares(Bitboard& set) {
#ifdef ROUNDROBIN_AVX512
  constexpr Lanes kSquareNumbers =
      0x0706050403020100 + (0x0808080808080808 * Lanes{0, 1, 2, 3, 4, 5, 6, 7});
  const __m512i packed = _mm512_mask_compress_epi8(__m512i(~Lanes{}), set, __m512i(kSquareNumbers));
  set = _pdep_u64(~Bitboard{0xff}, set);
  // A lane's lowest byte takes the next number, and its other bytes are cleared.
  return shifted_up(
      1, Lanes(_mm512_maskz_permutexvar_epi8(0x0101010101010101, __m512i(kLaneNumbers), packed)));
#else
  Lanes squares{};
#pragma GCC unroll 4
  for (int lane = 0; lane < kLanes; ++lane) {
    squares[lane] = set & -set;
    set &= set - 1;
  }
  return squares;
#endif
}

/// Takes the first square out of each lane's set.
inline Lanes take_first_squares(Lanes& sets) {
  const Lanes first = sets & -sets;
  sets ^= first;
  return first;
}

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
