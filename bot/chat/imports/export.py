"""/export: the sender's likes and dislikes as a CSV file."""

from bot.chat.markup import say
from bot.chat.messages import Attachment, Reply
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import imports as words
from data.exports.own_csv import Rated, write_ratings

routes = Routes()


@routes.command("export", where="private")
def export(turn: Turn, _argument: str) -> Reply:
    if not turn.ratings:
        return say(words.NOTHING_TO_EXPORT)
    mbids = turn.store.artists.mbids(list(turn.ratings))
    kept = {each.id for each in turn.store.artists.typed_names(turn.sender.id)}
    content = write_ratings(
        Rated(turn.artists[each], liked, mbids.get(each), each in kept)
        for each, liked in reversed(turn.ratings.items())
    )
    caption = words.EXPORTED.format(likes=len(turn.likes), dislikes=len(turn.dislikes))
    return say(caption, attachment=Attachment("tunekin-likes.csv", content))
