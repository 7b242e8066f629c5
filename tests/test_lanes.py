import asyncio
import threading

from youju.lanes import Lanes


def test_work_that_waits_does_not_hold_up_the_next():
    released = threading.Event()

    async def both():
        lanes = Lanes("test", 2, patience=0.01)
        return await asyncio.gather(lanes.run(lambda: released.wait(30)), lanes.run(released.set))

    assert asyncio.run(both()) == [True, None]


def test_quick_work_runs_in_order_even_after_a_failure():
    done = []

    async def many():
        lanes = Lanes("test", 8, patience=60)
        return await asyncio.gather(
            *(lanes.run(lambda n=n: done.append(12 // n)) for n in range(4)), return_exceptions=True
        )

    assert isinstance(asyncio.run(many())[0], ZeroDivisionError)
    assert done == [12, 6, 4]
