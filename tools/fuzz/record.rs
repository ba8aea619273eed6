//! Checking any record ends with a verdict, and the same one after the record is written out again.

#![no_main]

use race::record::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(record) = serde_json::from_slice::<Record>(bytes) {
        let written = serde_json::to_string(&record).expect("a record is plain data");
        let again: Record = serde_json::from_str(&written).expect("it can be read again");
        assert_eq!((again.check(), again), (record.check(), record));
    }
});
