from .api.database import connect as connect
from .api.database import query as query
from .errors import TopicwalkError as TopicwalkError
