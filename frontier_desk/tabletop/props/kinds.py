"""The one list of the kinds of prop."""

from typing import get_args

from frontier_desk.tabletop.props.mail import Letter, Telegram
from frontier_desk.tabletop.props.newspaper import Newspaper
from frontier_desk.tabletop.props.poster import Poster
from frontier_desk.tabletop.props.prop import Prop

AnyProp = Poster | Telegram | Letter | Newspaper
PROP_KINDS: tuple[type[Prop], ...] = get_args(AnyProp)
