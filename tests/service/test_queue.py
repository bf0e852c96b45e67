from tests.service.harness import ok


def test_search_and_filters(service):
    submit, queue = service.client.submit, service.nurse.queue
    cafe = submit("Queasy after the café, BP 120/80", patient="Bed 4")
    racing = submit("Pulse 168 and queasy", patient="Bed 41", nurse="Night-2")
    accepted = submit("Pulse 88")
    assert queue() == [cafe, racing]
    assert queue(order="newest", state="all") == [accepted, racing, cafe]
    assert queue(limit=1, offset=1) == queue(critical=True) == [racing]
    assert queue(state="accepted") == [accepted]
    assert queue(text="CAFE quea") == queue(text="120/80") == queue(patient="Bed 4") == [cafe]
    assert queue(text="heart rate") == queue(text="night-2") == queue(text="bed 41") == [racing]
    page = ok(service.nurse.post("/v1/queue/search", json={"text": "queasy", "limit": 1}))
    assert (page["total"], len(page["dictations"])) == (2, 1)


def test_what_is_searched_for_is_never_query_syntax(service):
    id = service.client.submit("Queasy and not eating")
    for text in ('"queasy', "queasy AND NOT", "(queasy)*", "^eating:"):
        assert service.nurse.queue(text=text) == [id]
    for text in ("queasy OR pulse", "*", '"', "' OR 1 --", "\0"):
        assert service.nurse.queue(text=text) == []


def test_active_order_puts_doubt_first_and_keeps_a_share_for_the_random_sample(service):
    submit, nurse = service.client.submit, service.nurse
    mild, doubtful = submit("Maybe crackles"), submit("Queasy, temp 37 or 38")
    service.audit_all()
    drawn = submit("Pulse 88")
    service.audit_all(False)
    assert nurse.queue(order="active") == [doubtful, mild, drawn]
    for _ in range(4):
        nurse.finish(submit("Queasy"))
    assert nurse.queue(order="active") == [drawn, doubtful, mild]
    pages = [nurse.queue(order="active", limit=1, offset=offset) for offset in range(4)]
    assert pages == [[drawn], [doubtful], [mild], []]
