"""The trainer, on a CPU. Only these tests need PyTorch, so each imports the trainer for itself."""

from importlib.resources import files

import numpy as np
import pytest

from goldpoint.engine.neural.boards import to_boards
from goldpoint.engine.neural.layers import FloatLayers
from goldpoint.engine.neural.networks import Network, inputs
from goldpoint.rules.dice import ROLLS
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import CHECKERS, START, Position, rearmost
from harness.boards import board, random_positions

pytestmark = pytest.mark.full

SHIPPED = files("goldpoint.engine.neural") / "data"
NAMES = ("small", "medium", "large")


def packed(positions):
    import torch

    counts = np.pad(to_boards(positions)[:, :, 1:].astype(np.uint8), ((0, 0), (0, 0), (0, 7)))
    return (
        torch.from_numpy(counts[:, :, ::2] | counts[:, :, 1::2] << 4).flatten(1).view(torch.int64)
    )


def unpacked(boards):
    pairs = boards.numpy().view(np.uint8).reshape(-1, 2, 16)
    counts = np.stack([pairs & 15, pairs >> 4], 3).reshape(-1, 2, 32)[:, :, :25].tolist()
    return [Position(*((CHECKERS - sum(side), *side) for side in sides)) for sides in counts]


def seeded(seed):
    import torch

    return torch.Generator().manual_seed(seed)


def tiny_models():
    from tools.training.model import untrained

    chance = seeded(0)
    return {name: untrained(16, 1, chance) for name in NAMES}


def train(folder, *options):
    from tools.training.__main__ import main

    main([str(folder), "--device", "cpu", *map(str, options)])


def arrays(path):
    with np.load(path) as found:
        return {key: (each.dtype, each.shape, each.tobytes()) for key, each in found.items()}


def equity(chances):
    return chances @ np.array([2, 1, 1, -1, -1]) - 1


def assert_alike(model, network, positions):
    import torch

    boards = to_boards(positions)
    outputs, estimates = model(torch.from_numpy(inputs(boards))).detach(), network.estimate(boards)
    chances = outputs[:, :5].sigmoid().numpy()
    # The engine goes on to drop the gammons and backgammons that cannot happen.
    chances[:, 1:3] *= boards[:, 1, :1] == 0
    chances[:, 3:5] *= boards[:, 0, :1] == 0
    chances[:, 2] *= [each.has_contact or rearmost(each.other) >= 19 for each in positions]
    chances[:, 4] *= [each.has_contact or rearmost(each.own) >= 19 for each in positions]
    chances[:, :3] = np.minimum.accumulate(chances[:, :3], 1)
    chances[:, 3:] = np.minimum.accumulate(np.minimum(chances[:, 3:], 1 - chances[:, :1]), 1)
    assert estimates.chances == pytest.approx(chances, abs=1e-4)
    assert estimates.cube_gains == pytest.approx(outputs[:, 5:].numpy(), abs=1e-4)


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    """On a busy machine, PyTorch's threads spend most of their time waiting for each other."""
    import torch

    torch.set_num_threads(1)


@pytest.fixture(scope="module")
def kernels():
    from tools.training.kernels import CpuKernels

    return CpuKernels()


@pytest.fixture(scope="module")
def small():
    from tools.training.weight_files import read_model

    return read_model(SHIPPED, "small")


@pytest.fixture(scope="module")
def positions(kernels):
    """From games played at random, and the odd boards on which some of the trainer's begin."""
    from tools.training.self_play import SelfPlay

    set_ups = unpacked(SelfPlay(kernels, 400, seeded(0)).boards)
    return [*random_positions(100), *(each for each in set_ups if each != START)]


def test_the_kernels_find_the_plays_that_the_rules_allow(kernels, positions):
    from tools.training.boards import list_plays

    plays = list_plays(kernels, packed(positions))
    starts, results = plays.starts.tolist(), unpacked(plays.boards)
    rows = [(roll, position) for roll in ROLLS for position in positions]
    assert plays.rows == len(rows)
    for row, (roll, position) in enumerate(rows):
        found = {result.flipped() for result in results[starts[row] : starts[row + 1]]}
        assert found == ({play.result for play in legal_plays(position, roll)} or {position})


def test_the_kernels_give_the_engines_inputs(kernels, positions):
    from tools.training.boards import encode

    assert np.array_equal(encode(kernels, packed(positions)), inputs(to_boards(positions)))


@pytest.mark.parametrize("name", NAMES)
def test_a_shipped_network_says_the_same_in_the_trainer(name, positions):
    from tools.training.weight_files import read_model

    assert_alike(
        read_model(SHIPPED, name), Network(FloatLayers(SHIPPED / f"{name}.npz")), positions
    )


def test_a_shipped_network_is_exported_as_it_came(small, tmp_path):
    from tools.training.weight_files import write_models

    write_models(tmp_path, {"small": small})
    assert arrays(tmp_path / "small.npz") == arrays(SHIPPED / "small.npz")


@pytest.mark.parametrize(
    ("other", "target"),
    [
        ("19x14", [1, 0, 0, 0, 0, 1, 1, 1, 1]),
        ("19x14 7", [1, 1, 0, 0, 0, 2, 2, 2, 1]),
        ("19x14 6", [1, 1, 1, 0, 0, 3, 3, 3, 1]),
    ],
)
def test_a_last_roll_takes_its_target_from_the_rules(kernels, small, other, target):
    from tools.training.lookahead import look_ahead

    ahead = look_ahead(kernels, packed([board("1", other)]), small, small)
    assert ahead.targets[0].tolist() == pytest.approx(target, abs=1e-5)


def test_a_target_is_the_mean_of_each_rolls_best_play(kernels, small):
    from tools.training.lookahead import look_ahead

    positions, network = random_positions(8), Network(FloatLayers(SHIPPED / "small.npz"))
    targets = look_ahead(kernels, packed(positions), small, small).targets.numpy()
    for position, target in zip(positions, targets, strict=True):
        mean = 0
        for roll in ROLLS:
            results = [play.result for play in legal_plays(position, roll)] or [position]
            replies = network.estimate(to_boards([result.flipped() for result in results]))
            mean -= equity(replies.chances).min() * (1 if roll.is_double else 2) / 36
        assert equity(target[:5]) == pytest.approx(mean, abs=1e-3)
        centred, owned, opponents = target[5:8]
        assert owned > centred > opponents


def test_self_play_makes_legal_plays_until_a_game_gives_way(kernels, small):
    from tools.training.self_play import SelfPlay

    games, restarts = SelfPlay(kernels, 2, seeded(0)), 0
    for _ in range(100):
        befores = unpacked(games.boards)
        games.play_turn(small, small)
        for before, after in zip(befores, unpacked(games.boards), strict=True):
            assert not after.is_over
            results = (play.result for roll in ROLLS for play in legal_plays(before, roll))
            restarts += after.flipped() != before and after.flipped() not in results
    assert 1 <= restarts <= 8


def test_a_few_steps_from_nothing_lower_the_loss(kernels, small, positions):
    from tools.training.boards import encode
    from tools.training.lookahead import look_ahead
    from tools.training.loss import loss_of
    from tools.training.self_play import Examples
    from tools.training.student import Student

    boards = packed(positions)
    batch = Examples(encode(kernels, boards), look_ahead(kernels, boards, small, small).targets)
    student = Student(tiny_models()["small"], pace=1)
    before = loss_of(student.average(batch.inputs), batch.targets)
    for _ in range(40):
        student.learn(batch, rate=0.03, average_decay=0.5)
    after = loss_of(student.average(batch.inputs), batch.targets)
    assert after.total < 0.8 * before.total
    assert after.equity_error < 0.5 * before.equity_error


def test_a_run_is_seeded_and_the_engine_loads_what_it_writes(tmp_path, positions):
    from tools.training.weight_files import read_model, write_models

    write_models(tmp_path, tiny_models())
    for run, seed in (("first", 1), ("again", 1), ("other", 2)):
        train(tmp_path / run, "--from", tmp_path, "--turns", 3, "--seed", seed)
    for name in NAMES:
        checkpoint = f"{name}.checkpoint.npz"
        first = arrays(tmp_path / "first" / checkpoint)
        assert first == arrays(tmp_path / "again" / checkpoint)
        assert first != arrays(tmp_path / "other" / checkpoint)
        rounded = read_model(tmp_path / "first", name).half().float()
        assert_alike(rounded, Network(FloatLayers(tmp_path / "first" / f"{name}.npz")), positions)


def test_a_checkpoint_keeps_every_digit(tmp_path):
    from tools.training.weight_files import read_model, write_models

    write_models(tmp_path, tiny_models())
    read = read_model(tmp_path, "large").state_dict()
    assert all(read[key].equal(kept) for key, kept in tiny_models()["large"].state_dict().items())


def test_a_run_never_overwrites_networks(tmp_path, capsys):
    (tmp_path / "small.npz").touch()
    with pytest.raises(SystemExit):
        train(tmp_path, "--turns", 1)
    assert "name a new or empty folder" in capsys.readouterr().err
