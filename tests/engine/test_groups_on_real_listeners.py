from benchmarks.groups import AVERAGE, MISERY, OURS, SIZES, compare
from benchmarks.installed import imported_corpus
from engine.accuracy import set_exam
from engine.build import build_arrays
from engine.model import Model
from tests.shared import DATASETS, needs_shared


@needs_shared
def test_more_members_get_a_right_pick_at_little_cost_in_accuracy():
    exam = set_exam(imported_corpus(DATASETS / "hetrec2011-lastfm-2k", starter=True))
    model = Model(build_arrays(exam.training))
    for size in SIZES:
        marks = compare(model, exam, size, groups=3000 // size)
        assert marks[OURS].served > max(marks[AVERAGE].served, marks[MISERY].served)
        assert marks[OURS].ndcg > 0.95 * marks[AVERAGE].ndcg
