"""schedules.yaml: work that nobody asks for each time."""

from datetime import UTC, datetime
from typing import Annotated

from cronsim import CronSim, CronSimError
from pydantic import AfterValidator

from youju.pack.format.base import Duration, Name, Names, Part, Words
from youju.pack.format.people import Assignment


def _cron(text: str) -> str:
    try:
        if len(text.split()) != 5 or next(CronSim(text, datetime.now(UTC)), None) is None:
            raise CronSimError("five fields that name a time which comes")
    except CronSimError as error:
        raise ValueError(f"write a cron time, such as `0 9 * * MON` ({error})") from None
    return text


class Schedule(Part):
    """A skill, run for each account that the schedule is for, in that account's scope."""

    title: Words
    at: Annotated[str, AfterValidator(_cron)]
    """Minute, hour, day, month and weekday, in the tenant's time zone."""
    skill: Name
    ask: str = ""
    """The question, for its dates and other slots."""
    roles: Names = []
    """Those who may subscribe themselves. The configuration may name anyone."""
    watch: Name | None = None
    """A tool of the skill. Nothing happens unless it has a row that it had not at the last run, by its first column."""
    again_after: Duration | None = None
    """A row that is still there counts as new again after this long."""
    task: Assignment | None = None
    """Each new row becomes a task, in the words of the tool's `each`."""
    contract: Name | None = None
    """Submitted for each new row, or for all of them if its input takes `many`."""
    input: Name | None = None
    """The contract's input that takes a row's first column."""

    @property
    def acts(self) -> bool:
        return bool(self.task or self.contract)
