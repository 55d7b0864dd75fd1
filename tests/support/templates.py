"""Django's Jinja backend, with the signal from which the test client makes `response.context`."""

from django.template.backends import jinja2
from django.test.signals import template_rendered


class Jinja2(jinja2.Jinja2):
    def get_template(self, template_name):
        return Template(super().get_template(template_name).template, self)


class Template(jinja2.Template):
    def render(self, context=None, request=None):
        template_rendered.send(Template, template=self, context=context or {})
        return super().render(context, request)
