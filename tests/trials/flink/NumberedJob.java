import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.source.util.ratelimit.RateLimiterStrategy;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.datagen.source.DataGeneratorSource;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.runtime.typeutils.InternalTypeInfo;
import org.apache.flink.table.types.logical.BigIntType;
import org.apache.flink.table.types.logical.IntType;
import org.apache.flink.table.types.logical.VarCharType;
import org.apache.flink.types.RowKind;
import org.apache.iceberg.catalog.TableIdentifier;
import org.apache.iceberg.flink.CatalogLoader;
import org.apache.iceberg.flink.TableLoader;
import org.apache.iceberg.flink.sink.FlinkSink;
import org.apache.iceberg.flink.sink.IcebergSink;

/** A job in a mini cluster that turns the numbers from 0 on into changes of a table. job.py has the same rules. */
public class NumberedJob {
  private static RowData row(RowKind kind, long id, long number) {
    return GenericRowData.ofKind(kind, id, number, StringData.fromString("secret-" + number), (int) (id / 2 % 2));
  }

  private static RowData change(String mode, long number) {
    if (mode.equals("upsert") && number % 2 == 1) {
      return row(RowKind.INSERT, number / 4 * 2, number);
    }
    if (mode.equals("changelog") && number % 3 == 2) {
      return row(RowKind.DELETE, number / 3, number / 3);
    }
    return row(RowKind.INSERT, number, number);
  }

  public static JobClient start(Map<String, String> settings, String catalogUrl, String table, String mode, String sink)
      throws Exception {
    var environment = StreamExecutionEnvironment.createLocalEnvironment(1, Configuration.fromMap(settings));
    var type = InternalTypeInfo.ofFields(new BigIntType(), new BigIntType(), VarCharType.STRING_TYPE, new IntType());
    var source =
        new DataGeneratorSource<RowData>(
            number -> change(mode, number), 1_000_000, RateLimiterStrategy.perSecond(50), type);
    var rows = environment.fromSource(source, WatermarkStrategy.noWatermarks(), "numbers").uid("numbers");

    var catalog = CatalogLoader.rest("rest", new org.apache.hadoop.conf.Configuration(), Map.of("uri", catalogUrl));
    var loader = TableLoader.fromCatalog(catalog, TableIdentifier.parse(table));
    List<String> key = mode.equals("append") ? List.of() : List.of("id", "p");
    boolean upserts = mode.equals("upsert");
    if (sink.equals("FlinkSink")) {
      FlinkSink.forRowData(rows).tableLoader(loader).equalityFieldColumns(key).upsert(upserts).uidPrefix("sink").append();
    } else {
      IcebergSink.forRowData(rows).tableLoader(loader).equalityFieldColumns(key).upsert(upserts).uidSuffix("sink").append();
    }
    return environment.executeAsync();
  }
}
