"""A mypy plugin that checks the field names and types given to `but`, `changed` and `with_stance`.

Python's own types cannot say "any of this class's fields", so these methods take `**changes: Any`.
"""

from mypy.expandtype import expand_type_by_instance
from mypy.maptype import map_instance_to_supertype
from mypy.nodes import ArgKind
from mypy.plugin import MethodSigContext, Plugin
from mypy.types import Instance, TypeVarType, get_proper_type

_PACKAGE = "frontier_desk.tabletop"
_TYPE_ARGUMENTS = {
    "but": [],
    "changed": [(f"{_PACKAGE}.character.scene.Scene", 0)],
    "with_stance": [
        (f"{_PACKAGE}.fight.scene.FightScene", 1),
        (f"{_PACKAGE}.fight.state.Fight", 0),
    ],
}
"""For each method, the type arguments that lead from its owner to the class that it copies."""


def _instance(kind):
    kind = get_proper_type(kind)
    if isinstance(kind, TypeVarType):
        kind = get_proper_type(kind.upper_bound)
    return kind if isinstance(kind, Instance) else None


def _copied_class(owner, method):
    found = _instance(owner)
    for base_name, place in _TYPE_ARGUMENTS[method]:
        for base in found.type.mro if found else ():
            if base.fullname == base_name:
                found = _instance(map_instance_to_supertype(found, base).args[place])
    return found


def _field_types(instance):
    types = {}
    for attribute in instance.type.metadata["dataclass"]["attributes"]:
        variable = instance.type.get(attribute["name"]).node
        owner = map_instance_to_supertype(instance, variable.info)
        types[attribute["name"]] = expand_type_by_instance(variable.type, owner)
    return types


def _signature(context: MethodSigContext, method):
    signature = context.default_signature
    copied = _copied_class(context.type, method)
    if copied is None or "dataclass" not in copied.type.metadata:
        return signature
    if signature.arg_kinds[-1:] != [ArgKind.ARG_STAR2]:
        return signature
    types = _field_types(copied)
    return signature.copy_modified(
        arg_names=[*signature.arg_names[:-1], *types],
        arg_types=[*signature.arg_types[:-1], *types.values()],
        arg_kinds=[*signature.arg_kinds[:-1], *[ArgKind.ARG_NAMED_OPT] * len(types)],
    )


class CopiesPlugin(Plugin):
    def get_method_signature_hook(self, fullname):
        method = fullname.rpartition(".")[2]
        if fullname.startswith("frontier_desk.") and method in _TYPE_ARGUMENTS:
            return lambda context: _signature(context, method)
        return None


def plugin(version):
    return CopiesPlugin
