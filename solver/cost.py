"""The cost of an edge or a route. A decimal cost is a `Decimal`, so 0.1 + 0.2 is exactly 0.3."""

from decimal import Decimal

Cost = int | Decimal

SMALLEST_COST = Decimal("0.001")  # A cost has at most three decimal places.


def simplest(cost: Cost) -> Cost:
    """The same number without trailing zeros, as an `int` if it is whole.

    >>> simplest(Decimal("0.75") + Decimal("0.25")), simplest(Decimal("0.50"))
    (1, Decimal('0.5'))
    """
    return cost.normalize() if isinstance(cost, Decimal) and cost % 1 else int(cost)
