"""The tools, and the skill that is published with them."""

from pathlib import Path

from mcp.extensions.skills.catalog import SkillCatalog
from mcp.extensions.skills.server import Skills
from mcp.server import MCPServer
from mcp.types import ToolAnnotations
from pydantic import JsonValue

from .brave import Brave, Search
from .inventory import Inventory, read_inventory
from .report import build
from .research import Research
from .wire import calculate_wire_size

SKILLS = Path(__file__).with_name("skills")


def create_server(brave: Brave, inventory: Path | None = None) -> MCPServer:
    # Some installers link a package's files into place.
    skills = Skills(SkillCatalog(SKILLS / "plan-project", follow_symlinks=True))
    # Below WARNING, the HTTP library logs every query.
    server = MCPServer("diy", extensions=[skills], log_level="WARNING")
    searches = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=True))
    reads = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    @server.resource("skill://routing.yaml", mime_type="application/yaml")
    def routing() -> str:
        """How Usher's client puts each tool's result into words."""
        return (SKILLS / "routing.yaml").read_text(encoding="utf-8")

    @searches
    async def search_building_codes(query: str) -> Search:
        """Find the US national building, electrical and plumbing codes for a job."""
        return await brave.search("web", f"building code requirements {query}")

    @searches
    async def search_local_codes(location: str, query: str = "") -> Search:
        """Find the permit rules for a job in the city or county that the user named."""
        return await brave.search("web", f"{location} permit local code {query}")

    @searches
    async def web_search(query: str) -> Search:
        """Search the web for techniques or prices."""
        return await brave.search("web", query)

    @searches
    async def search_project_videos(query: str) -> Search:
        """Find how-to videos for a job."""
        return await brave.search("videos", query)

    reads(calculate_wire_size)

    @reads
    def get_inventory() -> Inventory:
        """The tools and materials that the user owns."""
        return read_inventory(inventory) if inventory else Inventory()

    @reads
    def build_report(plan: dict[str, JsonValue], results: Research) -> dict[str, object]:
        """Check a submitted plan against the turn's results, by tool, and work out its costs and timeline."""
        # Untyped, because checking it against an output schema would take the client longer than all the sums.
        return build(plan, results, has_key=brave.has_key).model_dump(mode="json")

    return server
