"""Every chart in flipkit, as SVG in a <figure>, with no plotting library.

Positions are percentages and sizes are in ems. So a chart stretches to its container while its
text stays a readable size, and its height does not depend on the values drawn.
"""

from flipkit.probability.charts._bars import bars, grouped_bars
from flipkit.probability.charts._figure import Chart as Chart
from flipkit.probability.charts._heat_map import heat_map as heat_map
from flipkit.probability.charts._intervals import intervals
from flipkit.probability.charts._lines import lines
from flipkit.probability.charts._regions import regions as regions

__all__ = ["bars", "grouped_bars", "intervals", "lines"]
__dir__ = __all__.copy  # what Tab offers
