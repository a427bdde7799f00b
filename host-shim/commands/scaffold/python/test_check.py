import unittest

import check
from fake import Fake, FakeChange, brief
from mergeproof import HiddenError, SettingsError, Values

ON = {"deletion_protection": True}
OFF = {"deletion_protection": False}
PROTECTION = ("deletion_protection",)


def database(action, **values):
    return FakeChange(action, "aws_db_instance.orders", "aws_db_instance", **values)


def findings(*changes, complete=True):
    return brief(check.run({"types": ["aws_db_instance"]}, Fake(*changes, complete=complete)))


class Check(unittest.TestCase):
    def test_a_delete_fails(self):
        self.assertEqual(findings(database("delete")), ["fail protected aws_db_instance.orders"])

    def test_another_type_may_be_deleted(self):
        self.assertEqual(findings(FakeChange("delete", "random_id.suffix", "random_id")), [])

    def test_switching_protection_off_fails(self):
        change = database("update", before=ON, after=OFF)
        self.assertEqual(findings(change), ["fail protection-off aws_db_instance.orders"])

    def test_unknown_protection_is_unproven(self):
        change = database("update", before=ON, after={}, unknown=[PROTECTION])
        self.assertEqual(findings(change), ["unproven hidden-value aws_db_instance.orders"])

    def test_masked_protection_is_unproven(self):
        change = database("update", before=ON, after=ON, masked=[PROTECTION])
        self.assertEqual(findings(change), ["unproven hidden-value aws_db_instance.orders"])

    def test_another_hidden_value_does_not_matter(self):
        self.assertEqual(findings(database("update", before=ON, after=ON, unknown=[("port",)])), [])

    def test_an_unknown_action_is_unproven(self):
        self.assertEqual(findings(database("unknown")), ["unproven unknown-action aws_db_instance.orders"])

    def test_an_incomplete_plan_is_unproven(self):
        self.assertEqual(findings(complete=False), ["unproven incomplete-plan plan"])

    def test_a_misspelt_setting_is_refused(self):
        with self.assertRaises(SettingsError):
            check.validate({"typos": []})

    def test_a_hidden_value_cannot_be_read_by_accident(self):
        with self.assertRaises(HiddenError):
            Values(ON, masked=[PROTECTION]).read(*PROTECTION)
