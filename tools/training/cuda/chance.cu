// Seeded random numbers, by SplitMix64. Each game has a stream of its own.

struct Chance { u64 state; };

// A whole number from `low` to `high`, both included.
DEVICE int between(Chance& chance, int low, int high) {
  chance.state += 0x9e3779b97f4a7c15ULL;
  u64 bits = chance.state;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
  bits ^= bits >> 31;
  return low + (int)(((bits >> 32) * (high - low + 1)) >> 32);
}

DEVICE bool one_in(Chance& chance, int times) { return between(chance, 1, times) == 1; }

DEVICE Roll throw_dice(Chance& chance) {
  int first = between(chance, 1, 6);
  int second = between(chance, 1, 6);
  return first > second ? Roll{first, second} : Roll{second, first};
}

// Roughly normal, with a mean of 0 and a standard deviation of 1.
DEVICE float noise(Chance& chance) {
  int total = 0;
  for (int i = 0; i < 3; i++) total += between(chance, -500, 500);
  return total / 500.f;
}
