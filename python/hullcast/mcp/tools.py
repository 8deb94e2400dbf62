"""The tools, their arguments, and the server that offers them."""

import inspect
import traceback
from typing import Any, ClassVar, Literal

from mcp import types
from mcp.server import Server, ServerRequestContext
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from hullcast import __version__
from hullcast.mcp.game import Answer, Game
from hullcast.mcp.levels import Mistake
from hullcast.mcp.log import tell_person

INSTRUCTIONS = (
    "Hullcast is a first-person stealth game that you can play. You get no map, position or heading: "
    "you read twelve rays and work out the floor plan. Call start_level, which gives the rules and "
    "the goal, and then act, turn after turn, until the run is over. Game time waits between calls. "
    "The run is recorded, and the user can watch it, at an address that only they are given."
)


class Tool(BaseModel):
    """A tool's arguments. Its docstring is its description."""

    model_config = ConfigDict(extra="forbid")
    name: ClassVar[str]

    def call(self, game: Game, player: str) -> Answer:
        raise NotImplementedError


class StartLevel(Tool):
    """Starts a new run of Hullcast, a first-person game, and leaves any that is under way. Returns the
    rules, the goal, the level's brief and your first line of rays. Call this first."""

    name = "start_level"
    level: str = Field(max_length=200)
    seed: int = Field(0, ge=0, lt=2**53, description="Seeds what happens in play. Not for a task.")
    difficulty: int = Field(2, ge=1, le=4, description="1 is the easiest. Not for a task.")

    def call(self, game: Game, player: str) -> Answer:
        return game.start(player, self.level, self.model_dump(exclude={"level"}, exclude_defaults=True))


class Look(Tool):
    """Repeats the latest line, or how the run ended. It takes no turn and no time. The other tools return
    the same line, so you need this only if you have lost it."""

    name = "look"

    def call(self, game: Game, player: str) -> Answer:
        return game.look()


class Act(Tool):
    """Carries out one short plan, which takes a turn and at most 2 seconds of game time. Returns the new
    line: 12 rays from 41 degrees left to 41 degrees right, each with its distance in cells and what it hit;
    health; ammo; how the plan ended; the side openings that it passed; and the goal. Advancing into a door
    or a switch uses it. Keep calling this until the run is over."""

    name = "act"
    action: Literal["advance", "turn", "strafe", "fire", "wait"]
    amount: float = Field(
        allow_inf_nan=False,
        description="advance: cells, and negative is back. turn: degrees, and positive is right. "
        "strafe: cells, and positive is right. fire: shots, straight ahead. wait: seconds.",
    )
    until: Literal["opening", "done"] = Field(
        "done", description='"opening" stops an advance beside the first side opening.'
    )
    reason: str = Field("", description="One short sentence, which the user sees beside the move.")
    note: str = Field("", description="Up to 240 characters, which come back in every line until replaced.")

    def call(self, game: Game, player: str) -> Answer:
        return game.act(self.model_dump())


class CommandPilot(Tool):
    """Lets the pilot drive for a while, which takes a turn. It is a bot that knows the map and plays to
    win, and your orders limit what it may do. Returns whether it took each order, and the line from where
    it stopped: you are not told where it went. The run then counts as partly the pilot's, so if the user
    wants to see what you can do yourself, use act."""

    name = "command_pilot"
    orders: str = Field(
        "",
        max_length=400,
        description='Phrases parted by commas, for this call only: "don\'t fire", "hold position", '
        '"WEAPON only", "don\'t GOAL" or "just GOAL". A GOAL is heal, dodge, retreat, attack, search, '
        "resupply or explore. With none, it does as it thinks best.",
    )
    seconds: float = Field(5, ge=0.1, le=60, description="Of game time.")
    style: Literal["loud", "quiet"] = Field("loud", description="Loud fights, and quiet sneaks.")

    def call(self, game: Game, player: str) -> Answer:
        return game.command_pilot(self.orders, self.seconds, self.style == "quiet")


def listing(tool: type[Tool], game: Game) -> types.Tool:
    properties = tool.model_json_schema().get("properties", {})
    for each in properties.values():
        del each["title"]
    if tool is StartLevel:
        properties["level"]["description"] = f"The levels are {game.levels.describe()}"
    required = [name for name, field in tool.model_fields.items() if field.is_required()]
    return types.Tool(
        name=tool.name,
        description=" ".join((inspect.getdoc(tool) or "").split()),
        input_schema={
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": False,
        },
        annotations=types.ToolAnnotations(
            read_only_hint=tool is Look, destructive_hint=False, open_world_hint=False
        ),
    )


def faults_in(tool: type[Tool], error: ValidationError) -> str:
    unknown = f"there is no such argument, only {', '.join(tool.model_fields) or 'a call with none'}"
    return "; ".join(
        f"{str(each['loc'][0])[:40] if each['loc'] else 'arguments'}: "
        + (unknown if each["type"] == "extra_forbidden" else each["msg"][0].lower() + each["msg"][1:])
        for each in error.errors()[:5]
    )


def call(tool: type[Tool], arguments: dict[str, Any], game: Game, player: str) -> Answer:
    try:
        # Some clients send null for what the assistant left out.
        given = tool.model_validate({key: value for key, value in arguments.items() if value is not None})
    except ValidationError as error:
        if tool is Act:
            raise game.waste_turn(faults_in(tool, error)) from None
        raise Mistake(f"Nothing was done. Mend this, and call again: {faults_in(tool, error)}.") from None
    return given.call(game, player)


def result_of(answer: Answer, is_error: bool = False) -> types.CallToolResult:
    content: list[types.ContentBlock] = [types.TextContent(type="text", text=answer.text)]
    if answer.frame:
        content.append(types.ImageContent(type="image", data=answer.frame, mime_type="image/png"))
    return types.CallToolResult(content=content, is_error=is_error)


def make_server(game: Game, *, pilot: bool = True) -> Server[Any]:
    """It has no resources and no prompts."""
    offered: list[type[Tool]] = [StartLevel, Look, Act, *([CommandPilot] if pilot else [])]
    tools = {tool.name: tool for tool in offered}

    async def list_tools(context: ServerRequestContext[Any], params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[listing(tool, game) for tool in offered])

    # It never awaits, so calls cannot overlap, and neither a cancellation nor a signal cuts one short.
    async def call_tool(
        context: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        client = context.session.client_params
        player = f"{client.client_info.name[:80] if client else 'an assistant'} (MCP)"
        try:
            if params.name not in tools:
                raise Mistake(f"There is no such tool. The tools are {', '.join(tools)}.")
            return result_of(call(tools[params.name], params.arguments or {}, game, player))
        except Mistake as mistake:
            return result_of(Answer(str(mistake)), is_error=True)
        except Exception:
            tell_person(traceback.format_exc())
            return result_of(
                Answer("The server failed. Tell the user: the cause is in its log."), is_error=True
            )

    return Server(
        "hullcast",
        title="Hullcast",
        version=__version__,
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
