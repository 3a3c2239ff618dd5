"""Running a coroutine in a test. Playwright keeps a loop of its own running in the main thread."""

from concurrent.futures import ThreadPoolExecutor

import anyio


def run_async(function, *arguments):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(anyio.run, function, *arguments).result()
