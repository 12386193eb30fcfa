"""The routes that only a server has, since they need its cookies, keys, addresses, threads or uploads."""

from companion.web.views import camera, joining, new_tables, server, stream

ROUTES = [route for module in (new_tables, joining, stream, camera, server) for route in module.routes]
