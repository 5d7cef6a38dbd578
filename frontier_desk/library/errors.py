from frontier_desk.tabletop.messages import Refusal


class CannotWrite(Refusal):
    """The disk is full or read-only, or the file is busy. Trying again later may work."""


class Conflict(Refusal):
    """Another writer changed a row first."""


class DamagedLibrary(Refusal):
    pass
