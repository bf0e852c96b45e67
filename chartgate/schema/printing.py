"""Values and units as a chart prints them."""

from chartgate.schema.concept import Value

_UNITS = {
    "Cel": "°C",
    "[degF]": "°F",
    "mm[Hg]": "mmHg",
    "cm[H2O]": "cmH2O",
    "[lb_av]": "lb",
    "[oz_av]": "oz",
    "[foz_us]": "fl oz",
    "[in_i]": "in",
    "[ft_i]": "ft",
    "[iU]": "IU",
    "[IU]": "IU",
    "{score}": "",
    "1": "",
    "ug": "mcg",
    "meq": "mEq",
}


def pretty_unit(unit: str | None) -> str:
    """A UCUM code as a chart prints it."""
    return "/".join(_UNITS.get(part, part.strip("{}")) for part in (unit or "").split("/"))


def value_text(value: Value, unit: str | None = None) -> str:
    text = f"{value:.10g}" if isinstance(value, float) else str(value)
    shown = pretty_unit(unit)
    return f"{text} {shown}" if shown and shown[0] not in "%/" else text + shown
