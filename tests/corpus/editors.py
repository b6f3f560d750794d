"""Edits result files as text, without benchlens's readers.

An editor takes a path and `change`, a function from a record to the record to write in its place, or to None to
delete it. A record is a dictionary, as the file holds it.
"""

import csv
import itertools
import json
import re
import shutil
from pathlib import Path
from typing import Callable


def read(path):
    return path.read_text(encoding="utf-8")


def write(path, text):
    path.write_text(text, encoding="utf-8")


def changed(records, change):
    return [record for record in map(change, records) if record is not None]


def json_list(*steps, prefix=""):
    """For a JSON document whose records are the list that `steps` lead to."""
    def edit(path, change):
        records = document = json.loads(read(path).removeprefix(prefix))
        for step in steps:
            records = records[step]
        records[:] = changed(records, change)
        write(path, prefix + json.dumps(document, indent=2))
    return edit


def json_lines(path, change):
    records = changed(map(json.loads, read(path).splitlines()), change)
    write(path, "".join(json.dumps(record) + "\n" for record in records))


def lm_eval(path, change):
    document = json.loads(read(path))
    document["results"] = {task["alias"]: task for task in changed(document["results"].values(), change)}
    write(path, json.dumps(document, indent=2))


def scalar(text):
    return json.loads(text) if re.fullmatch(r"\d+(\.\d+)?", text) else text


def csv_table(path, change):
    rows = csv.DictReader(read(path).splitlines())
    records = changed(({name: scalar(cell) for name, cell in row.items()} for row in rows), change)
    write(path, "".join(",".join(map(str, row)) + "\n" for row in [rows.fieldnames, *map(dict.values, records)]))


def yaml_list(path, change):
    """For a list of flat records."""
    records = [{name: scalar(value) for name, value in re.findall(r"(\w+): (.*)", item)}
               for item in re.split(r"^- ", read(path), flags=re.MULTILINE)[1:]]
    write(path, "".join("- " + "\n  ".join(f"{name}: {value}" for name, value in record.items()) + "\n"
                        for record in changed(records, change)))


def trtllm(folder, change):
    yaml_list(folder / "perf_data.yaml", change)


def go(path, change):
    def edit_line(match):
        name, iterations, *rest = match[0].split()
        record = change({"name": name, **dict(zip(rest[1::2], map(scalar, rest[::2])))})
        if record is None:
            return ""
        results = (f"{value} {unit}" for unit, value in record.items() if unit != "name")
        return "\t".join([name, iterations, *results]) + "\n"
    write(path, re.sub(r"^Benchmark.*\n", edit_line, read(path), flags=re.MULTILINE))


def paddle(folder, change):
    for log in sorted(folder.iterdir()):
        *text, result = read(log).splitlines(True)
        record = change({"file": log.name, "result": json.loads(result)})
        if record is None:
            log.unlink()
        else:
            write(log, "".join(text) + json.dumps(record["result"]) + "\n")


def criterion(folder, change):
    for case in sorted(folder.glob("*/*/new")):
        record = change({"name": case.parent.name, **{file.stem: json.loads(read(file)) for file in case.iterdir()}})
        if record is None:
            shutil.rmtree(case.parent)
        else:
            for file in case.iterdir():
                write(file, json.dumps(record[file.stem]))


def json_members(name: str) -> Callable[[Path, Callable], None]:
    """For a JSON document whose records are the members of the object `name`."""
    def edit(path: Path, change: Callable) -> None:
        document = json.loads(read(path))
        records = changed(({"name": key, "value": value} for key, value in document[name].items()), change)
        write(path, json.dumps({**document, name: {record["name"]: record["value"] for record in records}}))
    return edit


def callgrind(folder: Path, change: Callable) -> None:
    for profile in sorted(folder.iterdir()):
        cost = re.findall(r"^9 (\d+)$", read(profile), flags=re.MULTILINE)[0]
        record = change({"file": profile.name, "cost": int(cost)})
        if record is None:
            profile.unlink()
        else:
            write(profile, read(profile).replace(f" {cost}\n", f" {record['cost']}\n"))


def by_pattern(pattern: str) -> Callable[[Path, Callable], None]:
    """For a text in which each match is a record. Its named groups are numbers, and its `place` counts the matches."""
    def edit(path: Path, change: Callable) -> None:
        places = itertools.count()

        def edit_match(match: re.Match) -> str:
            written = {name: text.replace(",", "") for name, text in match.groupdict().items() if text}
            numbers = {name: int(text) if text.isdigit() else float(text) for name, text in written.items()}
            record = change({"place": next(places), **numbers})
            if record is None:
                return ""
            text = match[0]
            for name in sorted(numbers, key=match.start, reverse=True):
                if record[name] != numbers[name]:
                    start, end = (place - match.start() for place in match.span(name))
                    text = text[:start] + f"{record[name]:.12f}".rstrip("0").rstrip(".") + text[end:]
            return text
        write(path, re.sub(pattern.replace("NUMBER", r"\d[\d.e+-]*"), edit_match, read(path), flags=re.MULTILINE))
    return edit
