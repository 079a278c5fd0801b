// What a network is told of a board: a group of eight numbers for each point, then for each side.
// It must match `inputs` in the engine's networks.py.

constexpr int GROUPS = POINTS + 2, GROUP_SIZE = 8;

struct alignas(16) InputGroup { Input numbers[GROUP_SIZE]; };

DEVICE void describe_point(int count, float* numbers) {
  numbers[0] = count == 1;
  numbers[1] = count > 1;
  numbers[2] = count > 2;
  numbers[3] = fmaxf(count - 3, 0) / 2;
}

DEVICE void describe_side(Side side, float* numbers) {
  int on_bar = count_at(side, BAR), off = CHECKERS - checkers_left(side);
  numbers[0] = on_bar > 0;
  numbers[1] = fmaxf(on_bar - 1, 0) / 2;
  numbers[2] = off > 0;
  numbers[3] = off / 8.f;
  numbers[4] = off % 2;
  numbers[5] = pips(side) / 128.f;
  numbers[6] = rearmost(side) / 16.f;
}

KERNEL encode(i64 groups, const Board* boards, InputGroup* inputs) {
  FOR_EACH_THREAD(index, groups) {
    Board board = boards[index / GROUPS];
    int group = index % GROUPS;
    float numbers[GROUP_SIZE];
    if (group < POINTS) {
      describe_point(count_at(board.own, group), numbers);
      describe_point(count_at(board.other, group), numbers + 4);
    } else if (group == POINTS) {
      describe_side(board.own, numbers);
      numbers[7] = has_contact(board);
    } else {
      describe_side(board.other, numbers);
      numbers[7] = clamp((pips(board.other) - pips(board.own)) / 16.f, -3, 3);
    }
    InputGroup converted;
    for (int i = 0; i < GROUP_SIZE; i++) converted.numbers[i] = to_input(numbers[i]);
    inputs[index] = converted;
  }
}
