"""Holds the server's answers against its OpenAPI document."""
import json
import re
from urllib.parse import parse_qsl, urlsplit

from jsonschema import Draft202012Validator

from harness import ROOT
from server import ServerTest

SOURCES = ROOT / "frontends/http"
DOCUMENT = json.loads((SOURCES / "openapi.json").read_text())
OPERATIONS = {(method.upper(), path): operation for path, item in DOCUMENT["paths"].items()
              for method, operation in item.items() if method != "parameters"}


def resolve(node):
    if "$ref" not in node:
        return node
    kind, name = node["$ref"].removeprefix("#/components/").split("/")
    return DOCUMENT["components"][kind][name]


def closed(node):
    """The document lets answers gain members. A test allows only those that it lists."""
    if isinstance(node, list):
        return [closed(each) for each in node]
    if not isinstance(node, dict):
        return node
    copy = {key: closed(value) for key, value in node.items()}
    return {"additionalProperties": False} | copy if "properties" in node else copy


COMPONENTS = closed(DOCUMENT["components"])


def validate(value, schema):
    Draft202012Validator(closed(schema) | {"components": COMPONENTS}).validate(value)


def template_of(path):
    for template in DOCUMENT["paths"]:
        if re.fullmatch(re.sub(r"{\w+}", "[^/]+", template.replace("{file}", ".+")), path):
            return template
    return None


def documented_response(method, template, status):
    if (method, template) in OPERATIONS:
        return OPERATIONS[method, template]["responses"].get(str(status))
    name = {404: "NotFound", 405: "WrongMethod"}.get(status)
    return DOCUMENT["components"]["responses"].get(name)


class DocumentedTest(ServerTest):
    """Every answer and event must be as documented, and so must every request that is accepted."""

    def setUp(self):
        super().setUp()
        self.exercised = set()

    def request(self, method, path, body=None, headers=None):
        answer = super().request(method, path, body, headers)
        if method not in ("HEAD", "OPTIONS"):
            self.check(method, path, body, answer)
        return answer

    def expect(self, status, method, path, body=None, headers=None):
        """The body of an answer that has this status."""
        answer = self.request(method, path, body, headers)
        self.assertEqual(answer.status, status, answer.body)
        return answer.body

    def events(self, path, headers=None):
        operation = "GET", template_of(urlsplit(path).path)
        schema = documented_response(*operation, 200)["content"]["text/event-stream"]["x-data"]
        states = super().events(path, headers)
        self.exercised.add(operation)
        return (validate(state, schema) or state for state in states)

    def check(self, method, path, body, answer):
        url = urlsplit(path)
        template = template_of(url.path)
        response = documented_response(method, template, answer.status)
        self.assertIsNotNone(response, f"{method} {path}: {answer.status} is not documented")
        self.check_answer(answer, resolve(response))
        if answer.status < 300:
            self.check_request(method, template, url.query, body)
            self.exercised.add((method, template))

    def check_answer(self, answer, response):
        for name, header in response.get("headers", {}).items():
            if header.get("required"):
                self.assertIn(name, answer.headers)
        if "content" not in response:
            self.assertEqual(answer.body, b"")
            return
        kind = answer.headers.get_content_type()
        self.assertIn(kind, response["content"])
        if "json" in kind:
            validate(answer.body, response["content"][kind]["schema"])

    def check_request(self, method, template, query, body):
        operation = OPERATIONS[method, template]
        known = operation.get("parameters", []) + DOCUMENT["paths"][template].get("parameters", [])
        for name, _ in parse_qsl(query):
            self.assertIn(name, [resolve(each)["name"] for each in known])
        if isinstance(body, dict):
            validate(body, operation["requestBody"]["content"]["application/json"]["schema"])
