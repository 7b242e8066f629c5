"""Actions on a real server, with its background worker and the real clock.

python benchmarks/actions.py kills [--count 100] [--seed N]   `kill -9` at five points, judged as `youju eval` judges
python benchmarks/actions.py latency [--count 300]            from the yes to the receipt, through POST /v1/turns
python benchmarks/actions.py idle [--count 10000]             the server's CPU while that many approvals wait

`--store URL` takes an empty PostgreSQL database in place of SQLite. It exits with 1 if a target is missed.
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from typing import Any

from acting.installation import Installation, installed
from acting.kills import measure_kills

MOST_LATENCY, MOST_IDLE_CPU, IDLE_SECONDS = 0.3, 0.02, 30


def converse(site: Installation, subject: str, opening: str, yes: str) -> tuple[float, Any]:
    """How long the second turn took, and its reply."""
    conversation = site.request(subject, "POST", "/v1/turns", {"text": opening})["conversation"]
    began = time.perf_counter()
    reply = site.request(subject, "POST", "/v1/turns", {"text": yes, "conversation": conversation})
    return time.perf_counter() - began, reply


def measure_latency(count: int, store: str | None) -> bool:
    """The first after the start counts too. A reply without the backend's own receipt counts as endless."""

    def confirmed() -> tuple[float, Any]:
        return converse(site, "manager", "催马俊杰把合同签了", "确认")

    def approved() -> tuple[float, Any]:
        converse(site, "worker", "我下周三请一天假", "确认")
        return converse(site, "manager", "我的待办", "同意")

    met = True
    with installed(store) as site:
        site.start()
        for label, exchange in (("confirmation", confirmed), ("approval", approved)):
            exchanges = [exchange() for _ in range(count)]
            receipts = {effect.receipt for effect in site.backend.applied()}
            shown = [(took, (reply.get("action") or {}).get("receipt")) for took, reply in exchanges]
            times = sorted(took if receipt in receipts else float("inf") for took, receipt in shown)
            median, p95 = times[count // 2], times[count * 95 // 100]
            genuine = len({receipt for _, receipt in shown} & receipts)
            print(
                f"{label} to receipt: median {median * 1000:.0f} ms, p95 {p95 * 1000:.0f} ms, "
                f"most {times[-1] * 1000:.0f} ms; {genuine} receipts of {count}"
            )
            met &= p95 < MOST_LATENCY
    return met


def measure_idle(count: int, store: str | None) -> bool:
    def request_leave(number: int) -> None:
        worker, day = 1 + number % 10, str(date.today() + timedelta(days=30 + number // 10))
        request = {"contract": "leave_request", "inputs": {"worker_id": worker, "from_date": day, "to_date": day}}
        action = site.request(f"w{worker}", "POST", "/v1/actions", request)
        site.request(f"w{worker}", "POST", f"/v1/actions/{action['id']}/confirm")

    def share_of_a_core() -> float:
        time.sleep(3)
        before, began = sum(site.server.cpu_times()[:2]), time.monotonic()
        time.sleep(IDLE_SECONDS)
        return (sum(site.server.cpu_times()[:2]) - before) / (time.monotonic() - began)

    with installed(store) as site:
        site.start()
        print(f"with nothing waiting: {share_of_a_core():.2%} of one core", flush=True)
        with ThreadPoolExecutor(4) as clients:
            list(clients.map(request_leave, range(count)))
        share, waiting = share_of_a_core(), site.request("manager", "GET", "/v1/tasks")["total"]
        memory = site.server.memory_info().rss / 2**20
        print(f"with {waiting} approvals waiting: {share:.2%} of one core over {IDLE_SECONDS} s, {memory:.0f} MB")
    return waiting == count and share < MOST_IDLE_CPU


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["kills", "latency", "idle"])
    parser.add_argument("--count", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--store")
    arguments = parser.parse_args()
    if arguments.measure == "kills":
        met = measure_kills(arguments.count or 100, arguments.seed, arguments.store)
    elif arguments.measure == "latency":
        met = measure_latency(arguments.count or 300, arguments.store)
    else:
        met = measure_idle(arguments.count or 10_000, arguments.store)
    raise SystemExit(0 if met else 1)


if __name__ == "__main__":
    main()
