from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.models import Pulse
from games.play import outages

pytestmark = pytest.mark.django_db


def test_however_many_processes_renew_it_the_pulse_is_written_twice_a_second():
    stamps = set()
    with time_machine.travel(timezone.now(), tick=False) as clock:
        for _ in range(60):
            outages.renew([])
            stamps.add(Pulse.objects.get().at)
            clock.shift(timedelta(seconds=0.1))
    assert len(stamps) == 12
    assert not outages.is_just_back()
