"""Turn what a model wrote into calls that are safe to run, or a sentence that corrects it."""

from .calls import Call, Correction, ToolSpec
from .repairer import Repairer

__all__ = ["Call", "Correction", "Repairer", "ToolSpec"]
