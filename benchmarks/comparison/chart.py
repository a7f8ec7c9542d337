"""The comparison as an SVG: a panel of bars for each measure."""

from html import escape

from .report import CALLS, FIRST, NAMES, TOKENS, WRONG, Measure, Results

PANELS = [WRONG, CALLS, TOKENS, FIRST]
COLOURS = {"A": "#8c959f", "B": "#8c959f", "C": "#0969da", "D": "#80b8f5"}
MARGIN, HEADING, LABEL, BAR, VALUE, ROW = 20, 40, 165, 160, 70, 24


def draw_chart(results: Results, model: str) -> str:
    panel_width, panel_height = LABEL + BAR + VALUE, ROW * (len(results) + 2)
    width, height = 2 * (MARGIN + panel_width), HEADING + MARGIN + 2 * panel_height
    title = escape(f"{len(next(iter(results.values())))} questions on {model}. Shorter is better.")
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        'role="img" font-family="system-ui, sans-serif" font-size="13" fill="#1f2328">',
        f"<title>{title}</title>",
        '<rect width="100%" height="100%" rx="8" fill="#fff"/>',
        f'<text x="{MARGIN}" y="{MARGIN + 10}" font-size="15">{title}</text>',
    ]
    for number, measure in enumerate(PANELS):
        row, column = divmod(number, 2)
        x, y = MARGIN + column * panel_width, HEADING + MARGIN + row * panel_height
        lines += [f'<g transform="translate({x} {y})">', *_panel(results, measure), "</g>"]
    return "\n".join([*lines, "</svg>\n"])


def _panel(results: Results, measure: Measure) -> list[str]:
    values = {system: measure.of(scored) for system, scored in results.items()}
    lines = [f'<text y="10" font-weight="600">{measure.name.capitalize()}</text>']
    for row, (system, value) in enumerate(values.items(), 1):
        y, length = row * ROW, max(1, BAR * value / (max(values.values()) or 1))
        lines += [
            f'<text y="{y + 12}">{system}: {NAMES[system]}</text>',
            f'<rect x="{LABEL}" y="{y}" width="{length:.1f}" height="16" fill="{COLOURS[system]}"/>',
            f'<text x="{LABEL + length + 6:.1f}" y="{y + 12}">{measure.show(value)}</text>',
        ]
    return lines
