"""Contains all the data models used in inputs/outputs"""

from .action import Action
from .all_files import AllFiles
from .amount import Amount
from .cache_status import CacheStatus
from .catalog_list import CatalogList
from .catalog_summary import CatalogSummary
from .change_kind import ChangeKind
from .checked_health import CheckedHealth
from .checked_health_blind_spots import CheckedHealthBlindSpots
from .collection_facts import CollectionFacts
from .column_profile import ColumnProfile
from .commit import Commit
from .commit_writer import CommitWriter
from .compaction_plan import CompactionPlan
from .compaction_plan_options import CompactionPlanOptions
from .compaction_plan_strategy import CompactionPlanStrategy
from .cost import Cost
from .count_tables_order import CountTablesOrder
from .cycle import Cycle
from .cycle_list import CycleList
from .database_list import DatabaseList
from .database_summary import DatabaseSummary
from .database_summary_state_counts import DatabaseSummaryStateCounts
from .derived_facts import DerivedFacts
from .engine_name import EngineName
from .erasure import Erasure
from .erasure_holder import ErasureHolder
from .erasure_holder_kind import ErasureHolderKind
from .error import Error
from .expiry_plan import ExpiryPlan
from .explanation import Explanation
from .failure import Failure
from .failure_cause import FailureCause
from .failure_list import FailureList
from .file_facts import FileFacts
from .finding_code import FindingCode
from .fleet_storage import FleetStorage
from .fleet_storage_by import FleetStorageBy
from .fleet_storage_sort import FleetStorageSort
from .forecast import Forecast
from .freed import Freed
from .gain import Gain
from .health_change import HealthChange
from .health_change_list import HealthChangeList
from .health_collection import HealthCollection
from .health_collection_source import HealthCollectionSource
from .health_issue import HealthIssue
from .health_issue_evidence import HealthIssueEvidence
from .health_issue_severity import HealthIssueSeverity
from .health_issue_source import HealthIssueSource
from .health_label import HealthLabel
from .history import History
from .history_row import HistoryRow
from .holding_ref import HoldingRef
from .holding_ref_type import HoldingRefType
from .icepack_list_table_names_order import IcepackListTableNamesOrder
from .icepack_table import IcepackTable
from .idle_total import IdleTotal
from .idleness import Idleness
from .idleness_bytes_source import IdlenessBytesSource
from .inspection import Inspection
from .inventory_entry import InventoryEntry
from .last_write import LastWrite
from .list_health_changes_kind_type_0 import ListHealthChangesKindType0
from .list_tables_order import ListTablesOrder
from .maintenance_history import MaintenanceHistory
from .managed_maintenance import ManagedMaintenance
from .managed_maintenance_service import ManagedMaintenanceService
from .manifest_facts import ManifestFacts
from .manifest_plan import ManifestPlan
from .metrics_by_type_0 import MetricsByType0
from .missing_files import MissingFiles
from .named_table import NamedTable
from .not_enrolled import NotEnrolled
from .orphan_plan import OrphanPlan
from .outside_folder import OutsideFolder
from .outside_folder_kind import OutsideFolderKind
from .partition_facts import PartitionFacts
from .partition_gain import PartitionGain
from .period import Period
from .plan import Plan
from .policy import Policy
from .policy_icepack_config import PolicyIcepackConfig
from .policy_sources import PolicySources
from .position_delete_plan import PositionDeletePlan
from .position_delete_plan_options import PositionDeletePlanOptions
from .property_problem import PropertyProblem
from .protected_snapshot import ProtectedSnapshot
from .queue_sort import QueueSort
from .queued_table import QueuedTable
from .read_files import ReadFiles
from .recommendation import Recommendation
from .recommendation_evidence import RecommendationEvidence
from .recommendation_evidence_additional_property import RecommendationEvidenceAdditionalProperty
from .ref_group import RefGroup
from .remedy import Remedy
from .remedy_statement import RemedyStatement
from .row_count import RowCount
from .run import Run
from .run_figures import RunFigures
from .run_list import RunList
from .scan_finding import ScanFinding
from .scan_listing import ScanListing
from .scanned_files import ScannedFiles
from .schema_change import SchemaChange
from .schema_change_kind import SchemaChangeKind
from .size_bin import SizeBin
from .skip_reason import SkipReason
from .snapshot_facts import SnapshotFacts
from .statement import Statement
from .step import Step
from .storage_audit import StorageAudit
from .storage_facts import StorageFacts
from .storage_failure import StorageFailure
from .storage_group import StorageGroup
from .storage_parts import StorageParts
from .storage_remedy import StorageRemedy
from .storage_remedy_part import StorageRemedyPart
from .stored_assessment import StoredAssessment
from .stored_assessment_blind_spots import StoredAssessmentBlindSpots
from .stored_assessments import StoredAssessments
from .table_columns import TableColumns
from .table_counts import TableCounts
from .table_counts_databases import TableCountsDatabases
from .table_counts_issues import TableCountsIssues
from .table_counts_owners import TableCountsOwners
from .table_counts_states import TableCountsStates
from .table_health import TableHealth
from .table_history import TableHistory
from .table_identity import TableIdentity
from .table_list import TableList
from .table_sort import TableSort
from .table_state import TableState
from .table_status import TableStatus
from .table_status_source import TableStatusSource
from .table_storage import TableStorage
from .table_summary import TableSummary
from .table_to_scan import TableToScan
from .table_usage import TableUsage
from .table_with_tasks import TableWithTasks
from .task import Task
from .task_kind import TaskKind
from .task_list import TaskList
from .task_severity_type_0 import TaskSeverityType0
from .unlisted_folder import UnlistedFolder
from .usage import Usage
from .usage_by_table import UsageByTable
from .usage_day import UsageDay
from .warehouse import Warehouse
from .work_queue import WorkQueue
from .writer import Writer

__all__ = (
    "Action",
    "AllFiles",
    "Amount",
    "CacheStatus",
    "CatalogList",
    "CatalogSummary",
    "ChangeKind",
    "CheckedHealth",
    "CheckedHealthBlindSpots",
    "CollectionFacts",
    "ColumnProfile",
    "Commit",
    "CommitWriter",
    "CompactionPlan",
    "CompactionPlanOptions",
    "CompactionPlanStrategy",
    "Cost",
    "CountTablesOrder",
    "Cycle",
    "CycleList",
    "DatabaseList",
    "DatabaseSummary",
    "DatabaseSummaryStateCounts",
    "DerivedFacts",
    "EngineName",
    "Erasure",
    "ErasureHolder",
    "ErasureHolderKind",
    "Error",
    "ExpiryPlan",
    "Explanation",
    "Failure",
    "FailureCause",
    "FailureList",
    "FileFacts",
    "FindingCode",
    "FleetStorage",
    "FleetStorageBy",
    "FleetStorageSort",
    "Forecast",
    "Freed",
    "Gain",
    "HealthChange",
    "HealthChangeList",
    "HealthCollection",
    "HealthCollectionSource",
    "HealthIssue",
    "HealthIssueEvidence",
    "HealthIssueSeverity",
    "HealthIssueSource",
    "HealthLabel",
    "History",
    "HistoryRow",
    "HoldingRef",
    "HoldingRefType",
    "IcepackListTableNamesOrder",
    "IcepackTable",
    "Idleness",
    "IdlenessBytesSource",
    "IdleTotal",
    "Inspection",
    "InventoryEntry",
    "LastWrite",
    "ListHealthChangesKindType0",
    "ListTablesOrder",
    "MaintenanceHistory",
    "ManagedMaintenance",
    "ManagedMaintenanceService",
    "ManifestFacts",
    "ManifestPlan",
    "MetricsByType0",
    "MissingFiles",
    "NamedTable",
    "NotEnrolled",
    "OrphanPlan",
    "OutsideFolder",
    "OutsideFolderKind",
    "PartitionFacts",
    "PartitionGain",
    "Period",
    "Plan",
    "Policy",
    "PolicyIcepackConfig",
    "PolicySources",
    "PositionDeletePlan",
    "PositionDeletePlanOptions",
    "PropertyProblem",
    "ProtectedSnapshot",
    "QueuedTable",
    "QueueSort",
    "ReadFiles",
    "Recommendation",
    "RecommendationEvidence",
    "RecommendationEvidenceAdditionalProperty",
    "RefGroup",
    "Remedy",
    "RemedyStatement",
    "RowCount",
    "Run",
    "RunFigures",
    "RunList",
    "ScanFinding",
    "ScanListing",
    "ScannedFiles",
    "SchemaChange",
    "SchemaChangeKind",
    "SizeBin",
    "SkipReason",
    "SnapshotFacts",
    "Statement",
    "Step",
    "StorageAudit",
    "StorageFacts",
    "StorageFailure",
    "StorageGroup",
    "StorageParts",
    "StorageRemedy",
    "StorageRemedyPart",
    "StoredAssessment",
    "StoredAssessmentBlindSpots",
    "StoredAssessments",
    "TableColumns",
    "TableCounts",
    "TableCountsDatabases",
    "TableCountsIssues",
    "TableCountsOwners",
    "TableCountsStates",
    "TableHealth",
    "TableHistory",
    "TableIdentity",
    "TableList",
    "TableSort",
    "TableState",
    "TableStatus",
    "TableStatusSource",
    "TableStorage",
    "TableSummary",
    "TableToScan",
    "TableUsage",
    "TableWithTasks",
    "Task",
    "TaskKind",
    "TaskList",
    "TaskSeverityType0",
    "UnlistedFolder",
    "Usage",
    "UsageByTable",
    "UsageDay",
    "Warehouse",
    "WorkQueue",
    "Writer",
)
