"""Run the benchmarks of what a person would feel, and print one table of figures and targets."""

from benchmarks import cards, distant, features, footprint, importing, lateness, memory, page, peak, upkeep
from benchmarks.table import run

run(
    __doc__,
    *(each.measure for each in (lateness, peak, cards, features, page, distant, footprint, memory, importing, upkeep)),
)
