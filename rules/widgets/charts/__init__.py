"""Charts as plain data, drawn by Plotly when live and as SVG when not."""

from rules.widgets.charts.bars import Bars, Series
from rules.widgets.charts.chart import Chart
from rules.widgets.charts.heat_map import HeatMap
from rules.widgets.charts.word_map import Word, WordMap

__all__ = ["Bars", "Chart", "HeatMap", "Series", "Word", "WordMap"]
