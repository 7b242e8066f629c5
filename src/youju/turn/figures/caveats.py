"""What must be said beside figures, lest they be taken for more than they are."""

from collections.abc import Iterator

from youju.business.metrics.periods import alike
from youju.pack.metrics.measurement import TIME_UNITS
from youju.turn.figures.figure import Figures, accumulates
from youju.turn.figures.measuring import Measuring


def caveats(measuring: Measuring, figures: Figures) -> Iterator[str]:
    say, wanted = measuring.context.bundle.say, measuring.values["period"]
    period, baseline = measuring.period, measuring.baseline
    if period is None or not figures.asked:
        return
    first = figures.asked[0]
    splits = measuring.chosen([name for name in measuring.measure.by if name in measuring.values])
    if len({"time" if one in TIME_UNITS else one for one in splits}) > 1:
        yield say("figure_one_split", across=figures.across)
    if first.monthly and (measuring.by in ("day", "week") or (wanted.end - wanted.start).days < 28):
        yield say("figure_whole_months", label=first.metric.label)
    if figures.kind == "series" or not (figures.lines or figures.whole):
        return
    sums = [gauge.metric.label for gauge in figures.asked if accumulates(gauge)]
    if sums and measuring.compares and baseline and not alike(period, baseline):
        days = [(one.end - one.start).days for one in (period, baseline)]
        yield say("figure_unlike", label=sums[0], days=days)
    if sums and baseline and period.first_day == measuring.context.reader.now.date():
        yield say("figure_day_unfinished")
    if figures.kind == "members" and figures.order == "least":
        yield say("figure_unlisted", across=figures.across)
    for one in filter(None, (period, baseline)):
        if gap := measuring.gap(one):
            yield say("figure_gap", label=first.metric.label, gap=figures.language.period(gap))
