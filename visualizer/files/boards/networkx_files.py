"""The formats that networkx reads for us."""

from typing import Any

from solver.errors import BadInput, quoted
from visualizer.files.boards.collector import EdgeCollector, LoadedBoard
from visualizer.files.boards.columns import cost_among
from visualizer.files.boards.rows import lines_of

SUFFIXES = (".graphml", ".gml", ".adjlist")


def read(text: str, suffix: str, is_directed: bool) -> LoadedBoard:
    try:
        graph = _parsed(text, suffix)
    except BadInput:
        raise
    except Exception as error:  # For a bad file, networkx raises errors of many kinds.
        raise BadInput(f"This is not a valid {suffix} file: {quoted(error, 120)}.") from None
    collector = EdgeCollector(notes=[])
    collector.is_directed = graph.is_directed() and suffix != ".adjlist"
    if is_directed and not graph.is_directed():
        raise BadInput("The file says that its graph is undirected. Leave out --directed.")
    labels = {node: label for node, label in graph.nodes(data="label") if label is not None}
    has_labels = suffix == ".gml" and len(set(map(str, labels.values()))) == len(graph)
    names = {node: str(labels[node] if has_labels else node) for node in graph}
    for name in names.values():
        collector.add_vertex(name)
    defaults = graph.graph.get("edge_default", {})
    for source, end, attributes in graph.edges(data=True):
        cost = cost_among(defaults | attributes, collector.notes)
        collector.add_edge(names[source], names[end], cost)
    return collector.result(is_directed)


def _parsed(text: str, suffix: str) -> Any:
    import networkx  # Kept out of start-up.

    if suffix == ".graphml":
        return networkx.parse_graphml(text)
    if suffix == ".gml":
        return networkx.parse_gml(text, label=None)
    lines = [line.split(" #")[0] for line in lines_of(text)[0].values()]
    return networkx.parse_adjlist(lines, comments="\0", create_using=networkx.DiGraph)
