"""Sizes a copper circuit by the US National Electrical Code."""

from decimal import Decimal
from typing import NamedTuple

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel

MAX_DROP_PERCENT = 3
MAX_VOLTS = 600
ASSUMPTIONS = (
    "Copper, single phase or DC, with the full rating drawn and no further factor for a continuous load. "
    "Ampacity is from the 60 °C column up to 1 AWG and the 75 °C column above, with 14, 12 and 10 AWG held to "
    "15, 20 and 30 A, in air of at most 30 °C with at most three current-carrying conductors together. "
    "The drop is for stranded wire at 75 °C, out and back."
)
BASIS = "NEC Table 310.16, 110.14(C)(1), 240.4(D) and Chapter 9 Table 8"


class Conductor(NamedTuple):
    awg: str
    amps: int
    ohms_per_1000_feet: str


# Thinnest first. In the 60 °C column the three smallest sizes carry exactly their small-conductor limits.
CONDUCTORS = (
    Conductor("14", 15, "3.14"),
    Conductor("12", 20, "1.98"),
    Conductor("10", 30, "1.24"),
    Conductor("8", 40, "0.778"),
    Conductor("6", 55, "0.491"),
    Conductor("4", 70, "0.308"),
    Conductor("3", 85, "0.245"),
    Conductor("2", 95, "0.194"),
    Conductor("1", 110, "0.154"),
    Conductor("1/0", 150, "0.122"),
    Conductor("2/0", 175, "0.0967"),
    Conductor("3/0", 200, "0.0766"),
    Conductor("4/0", 230, "0.0608"),
)


class WireSize(BaseModel):
    awg: str
    circuit: str
    ampacity: int
    drop_percent: float
    limited_by: str
    assumptions: str = ASSUMPTIONS
    basis: str = BASIS


def calculate_wire_size(amps: float, length_feet: float, volts: float) -> WireSize:
    """The smallest copper wire for a circuit's rating in amps over a one-way length, with at most 3% voltage drop."""
    thickest = CONDUCTORS[-1]
    for name, value, limit in (("amps", amps, thickest.amps), ("volts", volts, MAX_VOLTS)):
        if not 0 < value <= limit:
            raise ToolError(f"{name} must be above 0 and at most {limit} for this table, not {value:g}.")
    if not length_feet > 0:
        raise ToolError(f"length_feet must be above 0, not {length_feet:g}.")

    circuit = f"{amps:g} A over {length_feet:g} ft at {volts:g} V"
    current, feet, supply = (Decimal(str(value)) for value in (amps, length_feet, volts))
    strong_enough = [conductor for conductor in CONDUCTORS if conductor.amps >= amps]
    for conductor in strong_enough:
        ohms = Decimal(conductor.ohms_per_1000_feet) * 2 * feet / 1000
        if (drop := 100 * current * ohms / supply) <= MAX_DROP_PERCENT:
            return WireSize(
                awg=conductor.awg,
                circuit=circuit,
                ampacity=conductor.amps,
                drop_percent=float(round(drop, 2)),
                limited_by="ampacity" if conductor is strong_enough[0] else "voltage drop",
            )
    raise ToolError(f"{circuit} needs wire thicker than {thickest.awg} AWG, where this table ends. Ask an electrician.")
